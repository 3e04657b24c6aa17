import { once } from 'node:events';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { ALL_MODULES, onPostgres, useServer } from '../../../../test/harness';
import { foundGuild, newHero, newHeroes } from '../../../../test/helpers/community';
import { editor, fetchSnapshot } from '../../../../test/helpers/content';
import { listen, tally, times } from '../../../../test/helpers/player';
import { formParty, history, publishSingleton, say } from '../../../../test/helpers/social';
import { eventually, until } from '../../../../test/support/wait';
import { MINUTE, SECOND } from '../../../core/clock';
import { Backlog } from '../../../core/load/backlog';
import { LONGEST_LINE } from './chat-settings';
import { chatAudience } from './delivery';

const server = useServer({ env: { MODULES: ALL_MODULES, NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
beforeEach(async () => {
  server.clock.advance(MINUTE);
  await server.db.chatMessage.deleteMany();
});

/** Gives a check that the hero has heard exactly these texts. */
async function hear(hero, at = server) {
  const { items } = (await listen(at, hero.client.token)).watch('subscription { chatMessageSent { text } }');
  await until(() => chatAudience(at.app.services).keys().includes(hero.id));
  return (...texts) => eventually(() => expect(items.map(({ text }) => text)).toEqual(texts));
}

test('each channel reaches its own people, live on any process and in history', async () => {
  const [sender, guildmate, partymate, friend, stranger] = await newHeroes(server, 5);
  await foundGuild(server, sender, guildmate);
  await foundGuild(server, stranger);
  await formParty(sender, partymate);
  const elsewhere = onPostgres ? await server.sibling() : server;
  const expected = [
    [sender, await hear(sender), ['GUILD', 'PARTY', 'PRIVATE', 'WORLD']],
    [guildmate, await hear(guildmate, elsewhere), ['GUILD', 'WORLD']],
    [partymate, await hear(partymate, elsewhere), ['PARTY', 'WORLD']],
    [friend, await hear(friend, elsewhere), ['PRIVATE', 'WORLD']],
    [stranger, await hear(stranger), ['WORLD']],
  ];
  const channels = ['GUILD', 'PARTY', 'PRIVATE', 'WORLD'];
  for (const channel of channels) await say(sender, channel, channel, channel === 'PRIVATE' ? friend.other : {});

  for (const [hero, hasHeard, texts] of expected) {
    await hasHeard(...texts);
    expect((await Promise.all(channels.map((channel) => history(hero, channel)))).flat()).toEqual(texts);
  }
  expect(await history(friend, 'PRIVATE', `otherId: "${sender.id}"`)).toEqual(['PRIVATE']);
  expect(await history(friend, 'PRIVATE', `otherId: "${stranger.id}"`)).toEqual([]);
  expect(await history(stranger, 'PRIVATE', `otherId: "${sender.id}"`)).toEqual([]);
  const spying = `chatMessages(characterId: "${friend.id}", channel: PRIVATE) { totalCount }`;
  expect(await stranger.client.error(`{ ${spying} }`)).toMatchObject({ code: 'NOT_FOUND' });
  const { items } = (await listen(server, stranger.client.token)).watch(
    `subscription { chatMessageSent(characterId: "${friend.id}") { text } }`,
  );
  await eventually(() => expect(items).toMatchObject([{ extensions: { code: 'NOT_FOUND' } }]));
});

test('a guild or a party is read only from joining until leaving', async () => {
  const [leader, member] = await newHeroes(server, 2);
  const guild = await foundGuild(server, leader);
  await leader.act('inviteToParty', member.other);
  const hasHeard = await hear(member);
  async function sayToBoth(text) {
    for (const channel of ['GUILD', 'PARTY']) await say(leader, channel, text);
    server.clock.advance(5 * SECOND);
  }
  const readBoth = async () => [...(await history(member, 'GUILD')), ...(await history(member, 'PARTY'))];

  await sayToBoth('before');
  await member.act('applyToGuild', { guildId: guild.id });
  await leader.act('reviewGuildApplication', { applicantId: member.id, accept: true });
  await member.act('acceptPartyInvitation', leader.other);
  await sayToBoth('during');
  expect(await readBoth()).toEqual(['during', 'during']);
  await member.act('leaveGuild');
  await leader.act('removePartyMember', member.other);
  await sayToBoth('after');
  expect(await readBoth()).toEqual([]);
  for (const channel of ['GUILD', 'PARTY'])
    expect(await member.outcome('sendChat', { channel, text: 'Hi' })).toBe('NOT_ALLOWED');
  await say(leader, 'WORLD', 'end');
  await hasHeard('during', 'during', 'end');
});

test('a block hides every channel from the blocker, and shows the blocked nothing', async () => {
  const [pest, target] = await newHeroes(server, 2);
  await foundGuild(server, target, pest);
  await formParty(target, pest);
  await say(pest, 'PRIVATE', 'earlier', target.other);
  await target.act('blockCharacter', pest.other);
  const [targetHeard, pestHeard] = [await hear(target), await hear(pest)];
  const channels = ['WORLD', 'GUILD', 'PARTY', 'PRIVATE'];
  for (const channel of channels) await say(pest, channel, channel, channel === 'PRIVATE' ? target.other : {});
  for (const channel of channels) expect(await history(target, channel), channel).toEqual([]);
  await say(target, 'WORLD', 'end');
  await targetHeard('end');
  await pestHeard(...channels, 'end');
  expect(await history(pest, 'PRIVATE')).toEqual(['earlier', 'PRIVATE']);

  expect(await target.outcome('sendChat', { channel: 'PRIVATE', text: 'Hi', ...pest.other })).toBe('NOT_ALLOWED');
  await target.act('unblockCharacter', pest.other);
  expect(await history(target, 'PRIVATE')).toEqual(['earlier']);
});

test('text stays text, within the length, and a line for one is never sent to all', async () => {
  const [hero, other] = await newHeroes(server, 2);
  const texts = ["<img src=x onerror=alert(1)> &amp; {name} '; -- %_\\", '😀'.repeat(200)];
  await say(hero, 'WORLD', texts);
  const refused = async (args) => (await hero.refusal('sendChat', { channel: 'WORLD', text: 'Hi', ...args })).message;
  expect(await refused({ text: 'x'.repeat(201) })).toContain('at most 200');
  expect(await refused({ text: ' \u200B\n' })).toContain('can be seen');
  expect(await refused(other.other)).toContain('only for the channel PRIVATE');
  expect(await refused({ channel: 'PRIVATE' })).toContain('otherId is required');
  expect(await refused({ channel: 'PRIVATE', otherId: 'nobody' })).toContain('There is no character');
  expect(await history(other, 'WORLD')).toEqual(texts);
});

test("the rate limit counts all of a player's characters, and a repeated request sends once", async () => {
  const hero = await newHero(server);
  const hasHeard = await hear(hero);
  const once = { channel: 'WORLD', text: 'once', requestId: 'first', characterId: hero.id };
  const answers = await Promise.all(times(3, () => hero.act('sendChat', once)));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);

  const twin = await newHero(server, 'Twin', hero.client);
  const more = { channel: 'WORLD', text: 'more', characterId: twin.id };
  server.clock.advance(3 * SECOND);
  expect(await tally(times(6, () => hero.attempt('sendChat', more)))).toEqual({ OK: 4, RATE_LIMITED: 2 });
  expect(await hero.refusal('sendChat', more)).toMatchObject({ retryAfterSeconds: 7 });
  expect(await hero.act('sendChat', once)).toEqual(answers[0]);
  server.clock.advance(7 * SECOND);
  await hero.act('sendChat', { ...more, text: 'last' });
  await hasHeard('once', ...times(4, () => 'more'), 'last');
});

test('the limits are published content, and no page reaches past the history', async () => {
  const hero = await newHero(server);
  await publishSingleton(server, 'ChatSettings', { historyLines: 3, linesPerPeriod: 6, maxLength: 1 });
  onTestFinished(() =>
    publishSingleton(server, 'ChatSettings', { historyLines: 50, linesPerPeriod: 5, maxLength: 200 }),
  );
  expect(await hero.outcome('sendChat', { channel: 'WORLD', text: 'ab' })).toBe('BAD_USER_INPUT');
  await say(hero, 'WORLD', [...'abcdef']);
  const { page } = await hero.client.query(
    '{ page: chatMessages(channel: WORLD, first: 2) { totalCount pageInfo { endCursor } } }',
  );
  expect(page.totalCount).toBe(3);
  expect(await history(hero, 'WORLD', `after: "${page.pageInfo.endCursor}"`)).toEqual(['d']);
});

test('published words are masked for everyone, and the list is never served', async () => {
  const hero = await newHero(server);
  const hasHeard = await hear(hero);
  await editor(server.owner).create('filteredWord', { word: 'grobble' });
  await say(hero, 'WORLD', 'A draft grobble');
  await editor(server.owner).publish();
  const { sendChat } = await hero.client.query('mutation { sendChat(channel: WORLD, text: "A ＧR0BBLE!") { text } }');
  expect(sendChat.text).toBe('A *******!');
  await hasHeard('A draft grobble', 'A *******!');
  expect(await history(hero, 'WORLD')).toEqual(['A draft grobble', 'A *******!']);

  expect(JSON.stringify(await fetchSnapshot(server))).not.toMatch(/grobble|filteredWords/);
  expect((await fetch(`${server.url}/content/tables/filteredWords`)).status).toBe(404);
  expect(server.app.schemas.game.getType('FilteredWord')).toBeUndefined();
});

test('a listener that does not read is cut off, though each line is small', async () => {
  const hero = await newHero(server);
  const { load } = server.app.services;
  const usual = load.unsent;
  load.unsent = new Backlog(100_000);
  onTestFinished(() => void (load.unsent = usual));
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${hero.client.token}` } }));
  await once(socket, 'message');
  const query = 'subscription { chatMessageSent { a: text b: text c: text } }';
  socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload: { query } }));
  const isListening = () => chatAudience(server.app.services).keys().includes(hero.id);
  await until(isListening);
  socket.pause();

  const line = { text: '😀'.repeat(LONGEST_LINE) };
  // Up to 24 MB, which is more than the system's own buffers take, and long before a heartbeat is missed.
  for (let count = 0; count < 2000 && isListening(); count++) {
    chatAudience(server.app.services).tell(hero.id, line);
    await new Promise(setImmediate);
  }
  expect(isListening()).toBe(false);
});

test('one read delivers a line to all listeners, and a line whose event was missed follows', async () => {
  const heroes = await newHeroes(server, 4);
  const checks = await Promise.all(heroes.map((hero) => hear(hero)));
  const { events, db } = server.app.services;
  const store = async (text) => {
    const sender = { senderId: heroes[0].id, senderAccountId: heroes[0].accountId, senderName: heroes[0].name };
    const data = { id: text, text, channel: 'WORLD', sentAt: server.clock.now(), hasPersonalText: false, ...sender };
    return Number((await server.db.chatMessage.create({ data })).sequence);
  };
  const sequence = await store('told');
  const { client } = db;
  let reads = 0;
  Object.defineProperty(db, 'client', { get: () => (reads++, client) });
  await events.dispatch({ name: 'chatSent', payload: { sequence } });
  for (const hasHeard of checks) await hasHeard('told');
  expect(reads).toBe(1);

  await store('missed');
  events.fallBehind();
  await events.catchUpIfBehind();
  for (const hasHeard of checks) await hasHeard('told', 'missed');
});
