import { randomUUID } from 'node:crypto';
import { editor } from './content';
import type { Client, TestServer } from '../harness';
import { newGuest, outcomeOf, times } from './player';

const ENUMS = ['category', 'channel'];
const RESULTS =
  /^(createGuild|reviewGuildApplication|removeGuildMember|handOverGuild|setGuildNotice|renameGuild|appointGuildLeader|dismissReport|\w+Reported|deleteCharacter|restoreCharacter|banPlayer|scheduleErasure|inviteToParty|acceptPartyInvitation|removePartyMember|handOverParty|sendChat)$/;

/** Calls one mutation: `act` must succeed and gives its result, `attempt` gives the response and `outcome` its code. */
export function actor(client: Client) {
  const source = (name: string, args = {}) => {
    const list = Object.entries(args).map(
      ([key, value]) => `${key}: ${ENUMS.includes(key) ? value : JSON.stringify(value)}`,
    );
    return `mutation { result: ${name}${list.length ? `(${list})` : ''} ${RESULTS.test(name) ? '{ id }' : name.startsWith('mute') ? '{ until }' : ''} }`;
  };
  return {
    act: async (name: string, args?: object) => (await client.query(source(name, args))).result,
    attempt: (name: string, args?: object) => client.raw(source(name, args)),
    outcome: async (name: string, args?: object) => outcomeOf(await client.raw(source(name, args))),
    refusal: (name: string, args?: object) => client.error(source(name, args)),
  };
}

export const uniqueName = (start = 'Name') => `${start}-${randomUUID().slice(0, 8)}`;

/** A player with one character. `id` is the character's, and `other` names it in another player's request. */
export async function newHero(server: TestServer, name = uniqueName(), account?) {
  const client = account ?? (await newGuest(server));
  const id = await client.createCharacter(name);
  return {
    ...{ id, name, client, accountId: client.id, other: { otherId: id }, ...actor(client) },
    list: async (query: string) =>
      (await client.query(`{ list: ${query} { nodes { character { id } } } }`)).list.nodes.map(
        ({ character }) => character.id,
      ),
    guild: async () =>
      (await client.query('{ myGuild { id name notice leaderId memberCount members { character { id } } } }')).myGuild,
    async mail(language = 'en') {
      const { body } = await client.raw(
        '{ inbox(channel: SOCIAL) { nodes { body } } }',
        {},
        { 'accept-language': language },
      );
      return body.data.inbox.nodes.map((mail) => mail.body);
    },
  };
}

export const newHeroes = (server: TestServer, count: number) => Promise.all(times(count, () => newHero(server)));

/** The members join in the order given. */
export async function foundGuild(server: TestServer, leader, ...members) {
  const name = uniqueName('Guild');
  const { id } = await leader.act('createGuild', { name });
  for (const member of members) {
    server.clock.advance(1000);
    await member.act('applyToGuild', { guildId: id });
    await leader.act('reviewGuildApplication', { applicantId: member.id, accept: true });
  }
  return { id, name };
}

export async function befriend(one, another) {
  await one.act('requestFriend', another.other);
  await another.act('acceptFriendRequest', one.other);
}

export async function publishSettings(server: TestServer, settings: object) {
  await editor(server.owner).settings(settings);
  await editor(server.owner).publish();
}

/** Brings the erasure forward, because waiting for it would outlast everyone's tokens. */
export async function eraseNow(server: TestServer, accountId: string) {
  await actor(server.owner).act('scheduleErasure', { accountId, reason: 'Asked' });
  await server.db.account.update({ where: { id: accountId }, data: { eraseAt: server.clock.now() } });
  await server.app.services.housekeeping.runAll();
}
