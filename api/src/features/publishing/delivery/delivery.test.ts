import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import Fastify from 'fastify';
import { describe, expect, it } from 'vitest';
import { revealAnswers, editor, fetchSnapshot, level } from '../../../../test/helpers/content';
import { startServer, useServer } from '../../../../test/harness';
import { packagePath } from '../../../core/paths';
import { ReadyResponse } from '../../../routing';

/** `fetch` would decompress the body and add headers of its own. */
function get(url, headers = {}) {
  return new Promise<{ status; headers; body: Buffer }>((resolve, reject) => {
    request(url, { headers }, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: Buffer.concat(await response.toArray()),
      });
    })
      .on('error', reject)
      .end();
  });
}

it('lets other work in while it prepares a large response, whose tag stands for all of it', async () => {
  const http = Fastify().decorateReply('holdUntilSent', () => undefined);
  http.get('/:end', async (request, reply) => {
    let hasYielded = false;
    setImmediate(() => (hasYielded = true));
    const ready = await ReadyResponse.of(JSON.stringify('文'.repeat(1_200_000) + request.params.end));
    return ready.send(request, reply.header('x-yielded', String(hasYielded)));
  });
  const [one, other] = [await http.inject('/a'), await http.inject('/b')];
  expect([one.headers['x-yielded'], one.json().slice(-2), one.json().length]).toEqual(['true', '文a', 1_200_001]);
  expect(one.headers.etag).not.toBe(other.headers.etag);
});

describe('the public routes', () => {
  const server = useServer({ sample: true, env: { CORS_ORIGINS: 'https://game.example.com' } });

  it('serve the same snapshot by GraphQL and by HTTP, in every encoding', async () => {
    const { contentSnapshot } = await server.game().query('{ contentSnapshot { version hash full tables removed } }');
    const decoders = { gzip: gunzipSync, 'gzip, br': brotliDecompressSync, 'br;q=0': (body) => body };
    for (const [encoding, decode] of Object.entries(decoders)) {
      const { body } = await get(`${server.url}/content/snapshot`, { 'accept-encoding': encoding });
      expect(JSON.parse(decode(body).toString())).toEqual(contentSnapshot);
    }
  });

  it('hold no answer or paid hint of the sample game until that is switched on', async () => {
    const concealed = Array(30).fill({ answer: null, hint2: null, hint3: null });
    expect((await fetchSnapshot(server)).tables.levels).toMatchObject(concealed);
    await revealAnswers(server);
    expect((await fetchSnapshot(server)).tables.levels[0].answer).toBe('sunflower');
  });

  it.each(['/content/snapshot', '/content/tables/levels', '/graphql?query={levels{answer}}'])(
    'answer %s with 304 until the next publish',
    async (path) => {
      const { etag } = (await get(server.url + path)).headers;
      await editor(server.owner).update('level', 'level-01', { answer: path });
      expect((await get(server.url + path, { 'if-none-match': etag })).status).toBe(304);
      await editor(server.owner).publish();
      const { status, body } = await get(server.url + path, { 'if-none-match': etag });
      expect([status, body.includes(path)]).toEqual([200, true]);
    },
  );

  it('never show a server-only field, nor let it change the hash', async () => {
    const before = await fetchSnapshot(server);
    const { encounter } = await server.owner.query(
      '{ encounter(id: "meadow-slime") { questions { prompt options correctIndex } } }',
    );
    const questions = encounter.questions.map((question) => ({
      ...question,
      correctIndex: question.correctIndex ? 0 : 1,
    }));
    await editor(server.owner).update('encounter', 'meadow-slime', { questions });
    await editor(server.owner).publish();

    const delta = await fetchSnapshot(server, before.version);
    expect(delta).toMatchObject({
      version: before.version + 1,
      hash: before.hash,
      full: false,
      tables: { encounters: [] },
    });
    for (const path of ['snapshot', 'snapshot?since=1', 'tables/chapters', 'tables/encounters']) {
      const { body } = await get(`${server.url}/content/${path}`);
      expect([body.includes('prompt'), body.includes('correctIndex')]).toEqual([true, false]);
    }
    expect((await server.game().error('{ chapters { questions { correctIndex } } }')).message).toContain(
      'Cannot query',
    );
    // All of this folder is public, so the sample's rows, with their answers, must not be in it.
    const assets = readdirSync(packagePath('api/assets/sample'), { recursive: true });
    expect(assets.filter((name) => name.includes('.') && !name.endsWith('.svg'))).toEqual([]);
    expect((await get(`${server.url}/assets/sample/level-01.svg`)).status).toBe(200);
  });

  it('conceal answers and paid hints while revealPuzzleAnswers is off, in deltas too', async () => {
    const { version } = await fetchSnapshot(server);
    await editor(server.owner).settings({ revealPuzzleAnswers: false });
    await editor(server.owner).publish();

    const concealed = { answer: null, hint2: null, hint3: null, answerLength: 8 };
    expect((await server.game().query('{ levels { answer hint2 hint3 answerLength } }')).levels[1]).toEqual(concealed);
    expect((await fetchSnapshot(server, version)).tables.levels[1]).toMatchObject(concealed);
  });

  it('give the full snapshot for an unknown version, and clear errors otherwise', async () => {
    for (const since of [0, -1, 9999, 1e20]) expect((await fetchSnapshot(server, since)).full).toBe(true);
    for (const since of ['abc', '1.5'])
      expect((await get(`${server.url}/content/snapshot?since=${since}`)).status).toBe(400);
    // Godot reads every JSON number as a float, and prints it so.
    expect(await fetchSnapshot(server, '1.0')).toEqual(await fetchSnapshot(server, 1));
    expect((await get(`${server.url}/content/tables/constructor`)).status).toBe(404);
  });

  it("carry the server's time, and open to the configured origins only", async () => {
    const from = async (origin) => (await get(`${server.url}/content/snapshot`, { origin })).headers;
    expect(await from('https://game.example.com')).toMatchObject({
      'access-control-allow-origin': 'https://game.example.com',
      date: server.clock.now().toUTCString(),
      vary: 'Origin, Accept, Accept-Encoding, Authorization',
    });
    expect(await from('https://other.example.com')).not.toHaveProperty('access-control-allow-origin');
  });
});

const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));

function applyDelta(held, delta) {
  const tables = Object.entries(held.tables).map(([plural, rows]) => {
    const merged = { ...byId(rows), ...byId(delta.tables[plural]) };
    for (const id of delta.removed[plural]) Reflect.deleteProperty(merged, id);
    return [plural, merged];
  });
  return Object.fromEntries(tables);
}

it('turns any old snapshot into the new one with its delta, after random edits', async () => {
  const server = await startServer();
  await revealAnswers(server);
  const edit = editor(server.owner);
  const held = [await fetchSnapshot(server)];
  const step = fc.record({
    action: fc.constantFrom('save', 'save', 'save', 'delete', 'reveal', 'publish', 'publish', 'rollback'),
    number: fc.integer({ min: 1, max: 6 }),
    text: fc.constantFrom('a', 'b', 'c'),
  });

  for (const { action, number, text } of fc.sample(step, { seed: 2, numRuns: 60 })) {
    const id = `level-${number}`;
    const state = await server.owner.query(`{ level(id: "${id}") { id } pendingChanges { totalCount } }`);
    if (action === 'save')
      await (state.level ? edit.update('level', id, { answer: text }) : edit.create('level', level(number)));
    else if (action === 'delete' && state.level) await edit.remove('level', id);
    else if (action === 'reveal') await edit.settings({ revealPuzzleAnswers: number > 2 });
    else if (action === 'publish' && state.pendingChanges.totalCount > 0) await edit.publish();
    else if (action === 'rollback' && held.length > number) await edit.rollback(held.at(-1 - number).version);

    const current = await fetchSnapshot(server);
    if (current.version === held.at(-1).version) continue;
    held.push(current);
    const expected = Object.fromEntries(Object.entries(current.tables).map(([plural, rows]) => [plural, byId(rows)]));
    for (const old of held) {
      const delta = await fetchSnapshot(server, old.version);
      expect(delta).toMatchObject({ full: false, hash: current.hash });
      expect(applyDelta(old, delta)).toEqual(expected);
    }
  }
  expect(held.length).toBeGreaterThan(10);
});
