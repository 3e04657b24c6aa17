import { expect, onTestFinished, test } from 'vitest';
import { ALL_MODULES, onPostgres, useServer } from '../../../../test/harness';
import { actor, eraseNow, newHero, newHeroes } from '../../../../test/helpers/community';
import { dumpDatabase, listen, tally } from '../../../../test/helpers/player';
import { formParty, publishSingleton } from '../../../../test/helpers/social';
import { eventually, until } from '../../../../test/support/wait';
import { SECOND } from '../../../core/clock';
import { partyIdsOf } from '.';
import { partyAudience } from './status';

const server = useServer({ env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const STATUS = 'partyStatus { party { leaderId members { id } } invitations { from { id } } }';
const ids = (heroes) => heroes.map(({ id }) => id);
const brief = ({ party, invitations }) => ({
  leader: party?.leaderId,
  members: ids(party?.members ?? []),
  invitedBy: invitations.map(({ from }) => from.id),
});
const statusOf = async (hero) => brief((await hero.client.query(`{ ${STATUS} }`)).partyStatus);
const ledBy = (leader, ...members) => ({ leader: leader.id, members: ids(members), invitedBy: [] });
const ALONE = { leader: undefined, members: [], invitedBy: [] };

test('inviting creates a party, which takes four, and only its leader directs it', async () => {
  const [a, b, c, d, e] = await newHeroes(server, 5);
  const { id } = await a.act('inviteToParty', b.other);
  expect(await statusOf(a)).toEqual(ledBy(a, a));
  expect(await statusOf(b)).toEqual({ ...ALONE, invitedBy: [a.id] });
  expect(await c.outcome('acceptPartyInvitation', a.other)).toBe('NOT_FOUND');
  expect(await b.act('acceptPartyInvitation', a.other)).toEqual({ id });

  for (const name of ['inviteToParty', 'removePartyMember', 'handOverParty'])
    expect(await b.outcome(name, c.other), name).toBe('NOT_ALLOWED');
  expect(await b.outcome('disbandParty')).toBe('NOT_ALLOWED');
  expect(await e.outcome('inviteToParty', b.other)).toBe('NOT_ALLOWED');
  expect(await statusOf(e)).toEqual(ALONE);
  expect(await a.outcome('inviteToParty', a.other)).toBe('NOT_ALLOWED');
  expect(await a.outcome('handOverParty', e.other)).toBe('NOT_FOUND');
  expect(await e.outcome('disbandParty', { characterId: a.id })).toBe('NOT_FOUND');

  await formParty(a, c, d);
  expect(await statusOf(d)).toEqual(ledBy(a, a, b, c, d));
  expect((await a.refusal('inviteToParty', e.other)).message).toBe('The party is full. The limit is 4.');
  expect(await partyIdsOf(server.db, [b.id, e.id])).toEqual(new Map([[b.id, id]]));
});

test('members leave, are removed and take over, and a leaving leader hands over to the earliest', async () => {
  const [a, b, c, d, e] = await newHeroes(server, 5);
  await formParty(a, d, c, b);
  await a.act('handOverParty', b.other);
  await b.act('removePartyMember', a.other);
  expect(await statusOf(a)).toEqual(ALONE);
  await formParty(b, a);
  expect(await b.act('leaveParty')).toBe(true);
  expect(await b.act('leaveParty')).toBe(false);
  expect(await statusOf(a)).toEqual(ledBy(d, d, c, a));

  const { id } = await d.act('inviteToParty', e.other);
  await d.act('disbandParty');
  for (const hero of [a, c, d, e]) expect(await statusOf(hero)).toEqual(ALONE);
  expect(await server.db.party.count({ where: { id } })).toBe(0);
});

test('an invitation ends after 30 seconds or when declined, and its sender is then free to join another', async () => {
  const [a, b, c] = await newHeroes(server, 3);
  await a.act('inviteToParty', b.other);
  await a.act('inviteToParty', c.other);
  expect(await c.act('declinePartyInvitation', a.other)).toBe(true);
  expect(await c.outcome('acceptPartyInvitation', a.other)).toBe('NOT_FOUND');
  server.clock.advance(30 * SECOND - 1);
  expect((await statusOf(b)).invitedBy).toEqual([a.id]);
  server.clock.advance(1);
  expect(await statusOf(b)).toEqual(ALONE);
  expect(await b.outcome('acceptPartyInvitation', a.other)).toBe('NOT_FOUND');
  await formParty(c, a);
  expect(await statusOf(a)).toEqual(ledBy(c, c, a));
});

test('the numbers are published content', async () => {
  const [a, b, c] = await newHeroes(server, 3);
  await publishSingleton(server, 'PartySettings', { maxMembers: 2, invitationSeconds: 60, maxInvitations: 1 });
  onTestFinished(() =>
    publishSingleton(server, 'PartySettings', { maxMembers: 4, invitationSeconds: 30, maxInvitations: 10 }),
  );
  await a.act('inviteToParty', b.other);
  expect((await a.refusal('inviteToParty', c.other)).message).toContain('Too many invitations');
  server.clock.advance(59 * SECOND);
  await b.act('acceptPartyInvitation', a.other);
  expect((await a.refusal('inviteToParty', c.other)).message).toContain('The limit is 2');
});

test('of those who accept the last place together, one gets it', async () => {
  const [a, b, c, ...rivals] = await newHeroes(server, 7);
  await formParty(a, b, c);
  for (const rival of rivals) await a.act('inviteToParty', rival.other);
  const outcomes = await tally(rivals.map((rival) => rival.attempt('acceptPartyInvitation', a.other)));
  expect(outcomes).toEqual({ OK: 1, NOT_ALLOWED: 3 });
  expect((await statusOf(a)).members).toHaveLength(4);
});

test('a character that accepts several invitations together joins one party', async () => {
  const [wanted, ...leaders] = await newHeroes(server, 4);
  for (const leader of leaders) await leader.act('inviteToParty', wanted.other);
  const outcomes = await tally(leaders.map((leader) => wanted.attempt('acceptPartyInvitation', leader.other)));
  expect(outcomes).toEqual({ OK: 1, NOT_ALLOWED: 2 });
  const sizes = await Promise.all(leaders.map(async (leader) => (await statusOf(leader)).members.length));
  expect(sizes.sort()).toEqual([1, 1, 2]);
});

test('two who invite each other and accept together share one party, which ends when both leave together', async () => {
  const [a, b] = await newHeroes(server, 2);
  const parties = await Promise.all([a.act('inviteToParty', b.other), b.act('inviteToParty', a.other)]);
  const accepted = [a.attempt('acceptPartyInvitation', b.other), b.attempt('acceptPartyInvitation', a.other)];
  expect(await tally(accepted)).toEqual({ OK: 1, NOT_ALLOWED: 1 });
  expect((await statusOf(a)).members.toSorted()).toEqual([a.id, b.id].sort());
  await Promise.all([a.act('leaveParty'), b.act('leaveParty')]);
  expect(await server.db.party.count({ where: { id: { in: ids(parties) } } })).toBe(0);
});

test('an invitation to someone who has blocked the sender is answered as usual, and never arrives', async () => {
  const [pest, target, friend] = await newHeroes(server, 3);
  await target.act('blockCharacter', pest.other);
  const { items } = (await listen(server, target.client.token)).watch(`subscription { ${STATUS} }`);
  await until(() => items.length);
  await pest.act('inviteToParty', target.other);
  expect(await statusOf(pest)).toEqual(ledBy(pest, pest));
  expect(await target.outcome('acceptPartyInvitation', pest.other)).toBe('NOT_FOUND');
  expect((await target.refusal('inviteToParty', pest.other)).message).toContain('Unblock');

  await friend.act('inviteToParty', target.other);
  await eventually(() => expect(items.map(brief)).toEqual([ALONE, { ...ALONE, invitedBy: [friend.id] }]));
  await friend.act('blockCharacter', target.other);
  expect(await target.outcome('acceptPartyInvitation', friend.other)).toBe('NOT_FOUND');
});

test('a subscriber hears of each change, also from another process, and only of their own character', async () => {
  const [a, b] = await newHeroes(server, 2);
  const socket = await listen(onPostgres ? await server.sibling() : server, b.client.token);
  const { items } = socket.watch(`subscription { ${STATUS} }`);
  const hears = (status) => eventually(() => expect(items.map(brief).at(-1)).toEqual(status));
  await hears(ALONE);
  await a.act('inviteToParty', b.other);
  await hears({ ...ALONE, invitedBy: [a.id] });
  await a.act('leaveParty');
  await hears(ALONE);
  await formParty(a, b);
  await hears(ledBy(a, a, b));
  await a.act('removePartyMember', b.other);
  await hears(ALONE);

  const spying = socket.watch(`subscription { partyStatus(characterId: "${a.id}") { party { id } } }`);
  await eventually(() => expect(spying.items).toMatchObject([{ extensions: { code: 'NOT_FOUND' } }]));
});

test('a subscription that has ended is forgotten, and frees its place on the socket', async () => {
  const hero = await newHero(server);
  const socket = await listen(server, hero.client.token);
  const isListed = () => partyAudience(server.app.services).keys().includes(hero.id);
  for (let round = 0; round < 6; round++) {
    const { items, stop } = socket.watch(`subscription { ${STATUS} }`);
    await eventually(() => expect(items.map(brief)).toEqual([ALONE]));
    if (round < 5) stop();
    else socket.disconnect();
    await until(() => !isListed());
  }
});

test('deleted and erased characters leave, and no name of theirs stays behind', async () => {
  const [a, b, c, invited] = await newHeroes(server, 4);
  await formParty(a, b);
  await a.act('inviteToParty', { ...c.other, requestId: 'kept' });
  await c.act('acceptPartyInvitation', { ...a.other, requestId: 'kept' });
  await a.act('inviteToParty', invited.other);
  await a.act('deleteCharacter', { id: a.id });
  expect(await statusOf(c)).toEqual(ledBy(b, b, c));
  expect(await statusOf(invited)).toEqual(ALONE);
  expect(await b.outcome('inviteToParty', a.other)).toBe('NOT_FOUND');

  const data = await actor(server.owner).act('exportPlayerData', { accountId: b.accountId });
  expect(data.partyMemberships).toMatchObject([{ characterId: b.id }]);
  await eraseNow(server, b.accountId);
  expect(await statusOf(c)).toEqual(ledBy(c, c));
  expect(await dumpDatabase(server)).not.toContain(b.name);
});
