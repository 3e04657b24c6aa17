import { expect, it } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { newGuest, newPlayer, times } from '../../../../../test/helpers/player';
import { publishSegment, whoMeets } from '../../../../../test/helpers/segments';

const server = useServer({ env: { RATE_LIMITS: 'off' } });

const change = (name: string) =>
  `mutation ($tag: String!, $players: [String!]!) { count: ${name}(tag: $tag, players: $players) }`;
const [TAG, UNTAG] = [change('tagPlayers'), change('untagPlayers')];
const send = async (source: string, tag: string, ...players: string[]) =>
  (await server.owner.query(source, { tag, players })).count;
const tagsOf = async ({ id }) => (await server.owner.query(`{ tagsOfPlayer(accountId: "${id}") }`)).tagsOfPlayer;

it('tags a list of players whatever the case, tells every process, and offers the tags in the editor', async () => {
  const [ann, bo, cy] = [await newPlayer(server), await newGuest(server), await newGuest(server)];
  const told = [];
  server.app.services.events.on('traitsChanged', ({ accountIds }) => told.push(accountIds));

  expect(await send(TAG, ' VIP ', ann.username, `#${bo.supportCode}`, bo.id)).toBe(2);
  expect(await send(TAG, 'vip', ann.id)).toBe(0);
  expect(await send(TAG, '内测', bo.id, cy.id)).toBe(2);
  expect(await send(UNTAG, '内测', ann.id, cy.id)).toBe(1);
  await expect.poll(() => told).toEqual([[ann.id, bo.id], [ann.id], [bo.id, cy.id], [ann.id, cy.id]]);
  expect(await tagsOf(bo)).toEqual(['vip', '内测']);
  expect(
    await whoMeets(server, { ann, bo, cy }, ['tag IS Vip', 'tag IS_NOT 内测', 'tag IS_NONE_OF vip，内测']),
  ).toEqual({
    'tag IS Vip': 'ann bo',
    'tag IS_NOT 内测': 'ann cy',
    'tag IS_NONE_OF vip，内测': 'cy',
  });

  const { segmentTraits } = await server.owner.query('{ segmentTraits { id suggestions } }');
  expect(segmentTraits).toContainEqual({ id: 'tag', suggestions: ['vip', '内测'] });
  const { auditLogs } = await server.owner.query(
    `{ auditLogs(filter: { accountId: "${cy.id}" }) { nodes { action } } }`,
  );
  expect(auditLogs.nodes).toEqual([{ action: 'untagPlayers' }, { action: 'tagPlayers' }]);
});

it('tags nobody when the tag, a name or the number of tags is wrong', async () => {
  const [full, other] = [await newGuest(server), await newGuest(server)];
  const refusal = (tag: string, ...more: string[]) => server.owner.error(TAG, { tag, players: [other.id, ...more] });
  expect(await refusal('big spender')).toMatchObject({ fields: [{ path: 'tag' }] });
  expect(await refusal('vip', 'nobody')).toMatchObject({ fields: [{ path: 'players.1' }] });
  const data = times(100, (at) => ({ accountId: full.id, tag: `t${at}`, addedAt: new Date() }));
  await server.db.playerTag.createMany({ data });
  expect((await refusal('vip', full.id)).message).toContain('has 100 tags already');
  expect(await tagsOf(other)).toEqual([]);
  expect(await send(TAG, 't1', full.id)).toBe(0);
});

it('exports tags, and erases them with the player, who is then in no segment', async () => {
  const player = await newGuest(server);
  await send(TAG, 'leaving', player.id);
  await publishSegment(server, 'stayers', ['tag IS_NOT leaving']);
  const { exportPlayerData } = await server.owner.query(`mutation { exportPlayerData(accountId: "${player.id}") }`);
  expect(exportPlayerData.tags).toMatchObject([{ tag: 'leaving' }]);

  await server.db.account.update({ where: { id: player.id }, data: { eraseAt: server.clock.now() } });
  await server.app.services.housekeeping.runAll();
  expect(await server.db.playerTag.count({ where: { accountId: player.id } })).toBe(0);
  expect(await server.owner.query(`{ playerSegments(accountId: "${player.id}") { id } }`)).toEqual({
    playerSegments: [],
  });
});
