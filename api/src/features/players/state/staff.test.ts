import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { eraseNow } from '../../../../test/helpers/community';
import { editor } from '../../../../test/helpers/content';
import { dumpDatabase, listen, newGuest, tally, times } from '../../../../test/helpers/player';
import { play, script, scripted, STATE_SDL } from '../../../../test/helpers/state';
import { eventually } from '../../../../test/support/wait';

const server = useServer({ sdl: STATE_SDL, modules: [scripted], env: { MODULES: 'scripted' } });

const CREATE = `mutation ($accountId: ID!, $input: CreateHeroInput!) {
  hero: createHero(accountId: $accountId, input: $input, reason: "Lost in the outage") { id level rank revision }
}`;
const UPDATE = `mutation ($accountId: ID!, $revision: Int!, $input: UpdateHeroInput!) {
  hero: updateHero(accountId: $accountId, id: "aria", revision: $revision, input: $input, reason: "Ticket 7") {
    level luck revision
  }
}`;
const DELETE = `mutation ($accountId: ID!, $revision: Int!) {
  deleteHero(accountId: $accountId, id: "aria", revision: $revision, reason: "Cheated") { id }
}`;
const atLevel = (level) => ({ level, rank: 'BRONZE', skills: [] });
const heroesOf = async ({ id }, fields = 'id level revision') =>
  (await server.owner.query(`{ heroes(accountId: "${id}") { nodes { ${fields} } } }`)).heroes.nodes;

async function withAria(values = {}) {
  const player = await newGuest(server);
  await play(player, ({ heroes }) => heroes.put({ id: 'aria', ...values }));
  return Object.assign(player, { accountId: player.id });
}

test('staff add, edit and remove a row, which the game hears and the timeline shows', async () => {
  const [player, support] = [await newGuest(server), await server.staff('support', 'sam')];
  const [accountId, socket] = [player.id, await listen(server, player.token)];
  expect(await support.query(CREATE, { accountId, input: { id: 'aria', luck: 4 } })).toEqual({
    hero: { id: 'aria', level: 1, rank: 'BRONZE', revision: 1 },
  });
  expect(await support.query(UPDATE, { accountId, revision: 1, input: atLevel(9) })).toEqual({
    hero: { level: 9, luck: 4, revision: 2 },
  });
  expect(await player.query('{ heroes { level } }')).toEqual({ heroes: [{ level: 9 }] });
  await support.query(DELETE, { accountId, revision: 2 });
  expect(await heroesOf(player)).toEqual([]);

  await eventually(() => expect(socket.events.map(({ kind }) => kind)).toEqual(Array(3).fill('STATE_CHANGED')));
  const { timeline } = await support.query(
    `{ timeline(accountId: "${accountId}", first: 3) { nodes { label { en zh } actorName reason targetId before after } } }`,
  );
  expect(timeline.nodes).toMatchObject([
    { label: { en: 'Remove hero', zh: '移除英雄' }, reason: 'Cheated', before: { level: 9, luck: 4 }, after: null },
    { label: { en: 'Edit hero' }, actorName: 'sam', targetId: 'aria', before: { level: 1 }, after: { level: 9 } },
    { label: { en: 'Add hero' }, reason: 'Lost in the outage', after: { luck: 4 } },
  ]);
});

test('an old revision changes nothing, even when the row has been removed and added again', async () => {
  const player = await withAria();
  const { accountId } = player;
  const edit = { accountId, revision: 1, input: atLevel(2) };
  expect(await tally(times(4, (n) => server.owner.raw(UPDATE, { ...edit, input: atLevel(n + 2) })))).toEqual({
    OK: 1,
    CONFLICT: 3,
  });
  expect(await server.owner.error(DELETE, { accountId, revision: 1 })).toMatchObject({
    code: 'CONFLICT',
    currentRevision: 2,
    current: { rank: 'BRONZE', revision: 2 },
    message: 'The hero "aria" is at revision 2, not 1. Check it again and repeat your change.',
  });
  expect((await server.owner.error(CREATE, { accountId, input: { id: 'aria' } })).fields).toMatchObject([
    { path: 'input.id', rule: 'taken' },
  ]);

  await play(player, ({ heroes }) => heroes.remove('aria'));
  expect((await server.owner.error(UPDATE, { ...edit, revision: 2 })).code).toBe('NOT_FOUND');
  await play(player, ({ heroes }) => heroes.put({ id: 'aria' }));
  for (const revision of [1, 2])
    expect((await server.owner.error(UPDATE, { ...edit, revision })).code).toBe('CONFLICT');
  expect(await heroesOf(player, 'level')).toEqual([{ level: 1 }]);
});

test('a singleton is edited from its defaults, at revision 0', async () => {
  const player = await newGuest(server);
  const read = `{ pity(accountId: "${player.id}") { count revision } }`;
  const update = `mutation { updatePity(accountId: "${player.id}", revision: 0, input: { count: 89 }, reason: "Gift") { id } }`;
  expect(await server.owner.query(read)).toEqual({ pity: { count: 0, revision: 0 } });
  await server.owner.query(update);
  expect((await server.owner.error(update)).code).toBe('CONFLICT');
  expect(await server.owner.query(read)).toEqual({ pity: { count: 89, revision: 1 } });
  expect((await server.owner.error(read.replace(player.id, 'nobody'))).code).toBe('NOT_FOUND');
});

test('a wrong value is refused at its field, in the language of the console', async () => {
  const { accountId } = await withAria();
  const input = { ...atLevel(61), holds: 'gems', skills: [{ name: '' }] };
  const { body } = await server.owner.raw(UPDATE, { accountId, revision: 1, input }, { 'accept-language': 'zh' });
  const [{ message, extensions }] = body.errors;
  expect(extensions.fields.map(({ path }) => path)).toEqual(['input.level', 'input.skills.0.name', 'input.holds']);
  expect(message).toContain('等级');
});

test('reading and editing each need their permission', async () => {
  const { accountId } = await withAria();
  const [viewer, operator] = [await server.staff('viewer'), await server.staff('operator')];
  const read = `{ heroes(accountId: "${accountId}", ids: ["aria", "other"]) { totalCount } }`;
  expect(await viewer.query(read)).toEqual({ heroes: { totalCount: 1 } });
  expect((await operator.error(read)).code).toBe('FORBIDDEN');
  expect((await viewer.error(CREATE, { accountId, input: { id: 'bram' } })).code).toBe('FORBIDDEN');
  expect((await viewer.error(UPDATE, { accountId, revision: 1, input: atLevel(2) })).code).toBe('FORBIDDEN');
  expect((await viewer.error(DELETE, { accountId, revision: 1 })).code).toBe('FORBIDDEN');
});

test('state is exported with the player, and erased with what staff did to it', async () => {
  const player = await withAria({ skills: [{ name: 'Moonfall' }] });
  const { accountId } = player;
  await server.owner.query(CREATE, { accountId, input: { id: 'bram', skills: [{ name: 'Sunburst' }] } });
  await server.owner.query(DELETE.replace('aria', 'bram'), { accountId, revision: 1 });
  const { exportPlayerData } = await server.owner.query(`mutation { exportPlayerData(accountId: "${accountId}") }`);
  expect(exportPlayerData.records).toMatchObject([{ kind: 'state:heroes', data: { skills: [{ name: 'Moonfall' }] } }]);

  await eraseNow(server, accountId);
  expect(await dumpDatabase(server)).not.toMatch(/Moonfall|Sunburst/i);
});

test('a row whose content is gone is still served and written, and staff are told', async () => {
  const content = editor(server.owner);
  await content.create('currency', { id: 'shards', name: 'Shards' });
  await content.publish();
  const player = await withAria({ holds: 'shards' });
  await play(await withAria(), ({ heroes }) =>
    heroes.put({ id: 'bram', skills: [{ name: 'Toss', costs: ['shards'] }] }),
  );
  await withAria({ skills: [{ name: 'shards' }] });
  await content.remove('currency', 'shards');
  expect(
    (await server.owner.query('{ pendingChanges { warnings { rowId message } } }')).pendingChanges.warnings,
  ).toContainEqual({
    rowId: 'shards',
    message: expect.stringContaining('is removed, but is in the heroes of 2 players'),
  });
  await content.publish();

  await play(player, async ({ heroes }) => heroes.put({ ...(await heroes.find('aria')), level: 2 }));
  expect(await player.query('{ heroes { holds level } }')).toEqual({ heroes: [{ holds: 'shards', level: 2 }] });
  expect(await heroesOf(player, 'problems')).toEqual([{ problems: expect.stringContaining('"shards"') }]);
  expect((await player.error(script(({ heroes }) => heroes.put({ id: 'b', holds: 'shards' })))).code).toBe(
    'BAD_USER_INPUT',
  );
});

test('a declaration that stored rows cannot meet stops the start', async () => {
  const player = await withAria();
  const adding = (field) => ({ sdl: STATE_SDL.replace('metAt: DateTime', `metAt: DateTime, ${field}`) });
  for (let start = 0; start < 2; start++) {
    await expect(server.restart(adding('grade: Rank!'))).rejects.toThrow(
      /graphql, line \d+: Hero.grade does not fit what players have stored: grade is required.*@default/,
    );
  }
  await server.restart(adding('grade: Rank! @default(value: "GOLD")'));
  expect(await player.query('{ heroes { grade } }')).toEqual({ heroes: [{ grade: 'GOLD' }] });
  await server.restart({ sdl: STATE_SDL });
});

test('a changed declaration breaks no query and loses no value', async () => {
  const skills = [{ name: 'Moonfall', power: 3, seed: 8 }];
  const player = await withAria({ level: 50, luck: 7, skills });
  await play(player, async ({ heroes, pity }) => {
    await heroes.put({ id: 'bram', rank: 'GOLD' });
    await heroes.put({ id: 'cato', metAt: new Date() });
    await pity.put({ count: 5 });
  });
  const stored = await heroesOf(player, 'id rank luck metAt skills { name power seed }');
  const other = await withAria({ rank: 'GOLD' });
  // Such rows are among those that a start does not read, or come from a process that has yet to restart.
  const unseen = await server.db.playerRecord.findMany();
  await server.db.playerRecord.deleteMany();
  await server.restart({
    sdl: STATE_SDL.replace('max: 60', 'max: 40')
      .replace('GOLD', '')
      .replace('rank: Rank! @default(value: "BRONZE")', 'rank: Rank!')
      .replace('metAt: DateTime', 'metAt: Int, stars: Int!')
      .replace(/(luck|seed): Int @serverOnly.*/g, '')
      .replace('count: Int! @default(value: 0)', 'count: String! @default(value: "none")'),
  });
  await server.db.playerRecord.createMany({ data: unseen });

  expect(await player.query('{ heroes { id level stars metAt } pity { count } }')).toEqual({
    heroes: [
      { id: 'aria', level: 50, stars: 0, metAt: null },
      { id: 'cato', level: 1, stars: 0, metAt: null },
    ],
    pity: { count: 'none' },
  });
  expect(await heroesOf(player, 'id rank problems')).toEqual([
    { id: 'aria', rank: 'BRONZE', problems: 'level must be at most 40.' },
    { id: 'bram', rank: null, problems: 'rank must be one of BRONZE, but "GOLD" is stored.' },
    { id: 'cato', rank: 'BRONZE', problems: expect.stringMatching(/^metAt must be .* is stored\.$/) },
  ]);
  await play(player, async ({ heroes }) => heroes.put({ ...(await heroes.find('aria')), stars: 3 }));
  const overwrite = script(({ heroes }) => heroes.put({ id: 'bram', rank: 'BRONZE', stars: 1 }));
  expect((await player.error(overwrite)).code).toBe('INTERNAL_SERVER_ERROR');
  expect(JSON.stringify(server.logs.findLast(({ err }) => err))).toContain('no longer fits its declaration: rank');
  await server.owner.query(UPDATE.replace(' luck', ''), {
    accountId: other.id,
    revision: 1,
    input: { ...atLevel(2), stars: 0 },
  });
  expect(await play(other, ({ heroes }) => heroes.find('aria'))).toMatchObject({ rank: 'BRONZE' });

  await server.restart({ sdl: STATE_SDL });
  expect(await heroesOf(player, 'id rank luck metAt skills { name power seed }')).toEqual(stored);
  expect(await player.query('{ pity { count } }')).toEqual({ pity: { count: 5 } });
});
