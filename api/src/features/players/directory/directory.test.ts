import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newGuest, newPlayer } from '../../../../test/helpers/player';
import { HOUR, MINUTE } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const ACCOUNTS = `query ($search: String, $filter: AccountFilter, $first: Int, $after: String, $sortBy: AccountSortField) {
  list: accounts(search: $search, filter: $filter, first: $first, after: $after, sortBy: $sortBy) {
    nodes { id characterNames } totalCount pageInfo { endCursor hasNextPage }
  }
}`;
const CHARACTERS = `query ($search: String, $filter: CharacterFilter, $sortBy: CharacterSortField) {
  list: characters(search: $search, filter: $filter, sortBy: $sortBy) { nodes { id } }
}`;
const EXPORT = 'mutation ($search: String) { exportAccounts(search: $search) { csv } }';

const idsOf = async (source, variables) => (await server.owner.query(source, variables)).list.nodes.map(({ id }) => id);
const search = (text) => idsOf(ACCOUNTS, { search: text });
const change = (model, where, data) => server.db[model].update({ where, data });
const act = (mutation, args) => server.owner.query(`mutation { ${mutation}(${args}, reason: "Test") { id } }`);

it('finds a player by any of their names, however it is typed', async () => {
  const [player] = [await newPlayer(server, 'Élodie小龙'), await newPlayer(server, 'bystander')];
  await player.createCharacter('剑客Straße');
  await change('account', { id: player.id }, { supportCode: 'AB01CD1Z', emailKey: '100%_a\\b@example.com' });
  const names = ['E\u0301LOD', 'ｄｉｅ', '龙', '小龙', '剑', 'STRASSE', ' die ', '%', '_', '\\', '%_A'];
  const codes = ['AB01CD1Z', '#abol-cdiz', 'ab01', player.id, player.id.slice(0, 8).toUpperCase()];
  for (const text of [...names, ...codes]) expect(await search(text), text).toEqual([player.id]);
  for (const text of ['él_die', 'é%e', '龙小', "'"]) expect(await search(text), text).toEqual([]);
});

it('shows and searches the names of living characters alone', async () => {
  const player = await newGuest(server);
  await player.createCharacter('Survivor');
  const gone = await player.createCharacter('Departed');
  await act('deleteCharacter', `id: "${gone}"`);
  const { list } = await server.owner.query(ACCOUNTS, { search: 'urviv' });
  expect(list.nodes).toEqual([{ id: player.id, characterNames: ['Survivor'] }]);
  expect(await search('Departed')).toEqual([]);
  expect(await idsOf(CHARACTERS, { search: 'depart' })).toEqual([]);
  expect(await idsOf(CHARACTERS, { search: 'depart', filter: { deleted: true } })).toEqual([gone]);
});

it('puts an exact match before newer partial ones, and pages through each once', async () => {
  const players = [];
  for (const username of ['wrenna', 'wren', 'wren2', 'owren']) {
    players.push((await newPlayer(server, username)).id);
    await server.clock.advance(MINUTE);
  }
  const seen = [];
  for (let after, more = true; more;) {
    const { list } = await server.owner.query(ACCOUNTS, { search: 'WREN', first: 1, after });
    expect(list.totalCount).toBe(4);
    seen.push(list.nodes[0].id);
    ({ endCursor: after, hasNextPage: more } = list.pageInfo);
  }
  expect(seen).toEqual([players[1], players[3], players[2], players[0]]);
  expect((await server.owner.error(ACCOUNTS, { after: 'nonsense' })).message).toContain('not a cursor');
});

it('keeps email and IP addresses from whoever lacks personal.read', async () => {
  const player = await newPlayer(server, 'private-person');
  await change('account', { id: player.id }, { email: 'hush@example.org', emailKey: 'hush@example.org' });
  await change('presence', { accountId: player.id }, { address: '203.0.113.9' });
  const permissions = ['players.read', 'players.manage'];
  await server.db.role.create({ data: { id: 'desk', name: 'Desk', permissions } });
  const agent = await server.staff('desk');

  const nothing = await agent.query(ACCOUNTS, { search: 'nobody@example.org' });
  for (const text of ['hush@example.org', 'hush']) {
    expect(await search(text)).toEqual([player.id]);
    expect(await agent.query(ACCOUNTS, { search: text })).toEqual(nothing);
  }
  for (const filter of [{ email: 'HUSH' }, { ipAddress: '203.0.113.9' }]) {
    expect(await idsOf(ACCOUNTS, { filter })).toEqual([player.id]);
    expect((await agent.error(ACCOUNTS, { filter })).code).toBe('FORBIDDEN');
  }
  const csvFor = async (client) => (await client.query(EXPORT, { search: 'private-' })).exportAccounts.csv;
  expect(await csvFor(server.owner)).toContain(',hush@example.org,203.0.113.9\r\n');
  expect(await csvFor(agent)).toContain('private-person');
  expect(await csvFor(agent)).not.toMatch(/email|hush|203\.0/);
});

it('filters accounts', async () => {
  const old = await newPlayer(server);
  await server.clock.advance(HOUR);
  const [guest, since] = [await newGuest(server), server.clock.now()];
  await change('presence', { accountId: old.id }, { locale: 'zh_CN', platform: 'ios', clientVersion: '1.2' });
  await act('banPlayer', `accountId: "${old.id}"`);
  const among = (filter) => idsOf(ACCOUNTS, { filter: { ids: [old.id, guest.id], ...filter } });

  for (const filter of [
    ...[{ state: 'BANNED' }, { online: false }, { guest: false }, { locale: 'zh' }, { locale: 'ZH-cn' }],
    ...[{ platform: 'iOS' }, { clientVersion: '1.2' }, { createdAt: { to: new Date(since.getTime() - 1) } }],
  ]) {
    expect(await among(filter), JSON.stringify(filter)).toEqual([old.id]);
  }
  for (const filter of [{ state: 'ACTIVE' }, { online: true }, { guest: true }, { lastSeenAt: { from: since } }]) {
    expect(await among(filter), JSON.stringify(filter)).toEqual([guest.id]);
  }
  for (const filter of [{ locale: 'zh-TW' }, { state: 'ERASING' }, { ids: [] }])
    expect(await among(filter)).toEqual([]);
});

it('leaves out an erased account unless it is asked for by state or id', async () => {
  const { id, supportCode } = await newGuest(server);
  await change('account', { id }, { erasedAt: server.clock.now() });
  expect(await idsOf(ACCOUNTS, {})).not.toContain(id);
  expect(await search(supportCode)).toEqual([]);
  for (const variables of [{ search: id }, { filter: { ids: [id] } }, { filter: { state: 'ERASED' } }]) {
    expect(await idsOf(ACCOUNTS, variables)).toEqual([id]);
  }
});

it('filters and sorts characters', async () => {
  const player = await newGuest(server);
  const [zed, amy] = [await player.createCharacter('Zed'), await player.createCharacter('amy')];
  await change('character', { id: zed }, { level: 30, classId: 'mage', genderId: 'male' });
  const own = (filter) => idsOf(CHARACTERS, { sortBy: 'name', filter: { accountId: player.id, ...filter } });
  for (const filter of [{ classId: 'mage' }, { genderId: 'male' }, { level: { min: 2, max: 30 } }, { ids: [zed] }]) {
    expect(await own(filter)).toEqual([zed]);
  }
  await change('account', { id: player.id }, { selectedCharacterId: null });
  expect(await own({ online: true })).toEqual([amy, zed]);
  await change('account', { id: player.id }, { selectedCharacterId: amy });
  expect([await own({ online: true }), await own({ online: false })]).toEqual([[amy], [zed]]);
  await server.clock.advance(10 * MINUTE);
  expect(await own({ online: true })).toEqual([]);
});

it('exports text as text and numbers as numbers, and audits the export without its rows', async () => {
  const player = await newGuest(server);
  const id = await player.createCharacter('Formula');
  await change('character', { id }, { name: '=SUM(1,"2")', zone: '-1', mapId: 'a;=1', level: 7, kills: 12 });
  const { exportCharacters } = await server.owner.query(
    `mutation { exportCharacters(filter: { accountId: "${player.id}" }) { csv } }`,
  );
  expect(exportCharacters.csv).toContain(`\r\n${id},${player.id},"'=SUM(1,""2"")",`);
  expect(exportCharacters.csv).toContain(`,7,0,12,'-1,"a;=1",`);
  const { details } = await server.db.auditLog.findFirstOrThrow({ where: { action: 'exportCharacters' } });
  expect(details.after.rowCount).toBe(1);
  expect(JSON.stringify(details)).not.toContain('SUM');
});
