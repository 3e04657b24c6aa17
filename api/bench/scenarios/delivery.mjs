import { againstBare } from '../support/against-bare.mjs';
import { graphql, withCastellan } from '../support/castellan.mjs';
import { LEVELS, publishLevels } from '../support/varied-levels.mjs';

const LEVELS_QUERY = 'query Levels { levels { id level imageUrl hint1 hint2 hint3 answer sortOrder } }';

export default function delivery(options) {
  return withCastellan(options, async ({ url, admin }) => {
    await admin('mutation { updateGameSettings(revision: 1, input: { revealPuzzleAnswers: true }) { id } }');
    await publishLevels(admin);
    const { levels } = await graphql(`${url}/graphql`)(LEVELS_QUERY);
    if (levels.length !== LEVELS) throw new Error(`Expected ${LEVELS} levels, and found ${levels.length}.`);

    const gzip = { 'accept-encoding': 'gzip' };
    const json = { 'content-type': 'application/json' };
    const post = { url: `${url}/graphql`, method: 'POST', body: JSON.stringify({ query: LEVELS_QUERY }), target: 0.3 };
    const results = [];
    for (const request of [
      { name: 'GET /content/snapshot, gzip', url: `${url}/content/snapshot`, headers: gzip, target: 0.75 },
      { name: 'POST Levels, gzip', ...post, headers: { ...json, ...gzip } },
      { name: 'POST Levels, uncompressed', ...post, headers: json },
    ]) {
      results.push(await againstBare(request, options));
    }
    return results;
  });
}
