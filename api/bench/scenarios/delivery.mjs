import { createHash } from 'node:crypto';
import { againstBare } from '../support/against-bare.mjs';
import { graphql, withCastellan } from '../support/castellan.mjs';

const LEVELS = 2000;
const PER_REQUEST = 40;
const LEVELS_QUERY = 'query Levels { levels { id level imageUrl hint1 hint2 hint3 answer sortOrder } }';
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va'.split(' ');

export default function delivery(options) {
  return withCastellan(options, async ({ url, admin }) => {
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

async function publishLevels(admin) {
  await admin('mutation { updateGameSettings(revision: 1, input: { revealPuzzleAnswers: true }) { id } }');
  const slots = Array.from({ length: PER_REQUEST }, (_, index) => index);
  const mutation = `mutation (${slots.map((slot) => `$row${slot}: CreateLevelInput!`)}) {
    ${slots.map((slot) => `row${slot}: createLevel(input: $row${slot}) { id }`)}
  }`;
  for (let first = 1; first <= LEVELS; first += PER_REQUEST) {
    await admin(mutation, Object.fromEntries(slots.map((slot) => [`row${slot}`, level(first + slot)])));
  }
  await admin('mutation { publish(note: "Benchmark", acceptWarnings: true) { version } }');
}

function level(number) {
  return {
    level: number,
    sortOrder: number,
    imageUrl: `/assets/levels/${number}.png`,
    hint1: words(`${number}a`, 5),
    hint2: words(`${number}b`, 5),
    hint3: words(`${number}c`, 5),
    answer: words(`${number}d`, 1),
  };
}

/** The same on every run, yet varied enough that it does not compress to nothing. */
function words(seed, count) {
  const bytes = createHash('sha256').update(seed).digest();
  const word = (index) => [...bytes.subarray(index * 3, index * 3 + 3)].map((byte) => SYLLABLES[byte % 16]).join('');
  return Array.from({ length: count }, (_, index) => word(index)).join(' ');
}
