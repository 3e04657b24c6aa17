import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { ALL_MODULES, useServer } from '../../../../../test/harness';
import { actor, eraseNow, foundGuild, newHero, newHeroes } from '../../../../../test/helpers/community';
import { editor } from '../../../../../test/helpers/content';
import { dumpDatabase } from '../../../../../test/helpers/player';
import { formParty, history, publishSingleton, say } from '../../../../../test/helpers/social';
import { addTime, DAY, MINUTE, SECOND } from '../../../../core/clock';

const env = { MODULES: ALL_MODULES, RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' };
const server = useServer({ sample: true, env });
beforeEach(() => server.db.chatMessage.deleteMany().then(() => undefined));

const staff = () => actor(server.owner);
const HELLO = { channel: 'WORLD', text: 'Hello' };
const textsOf = async (client, call) =>
  (await client.query(`{ lines: ${call} { nodes { text } } }`)).lines.nodes.map(({ text }) => text).reverse();
const evidenceOf = (id) => textsOf(server.owner, `reportEvidence(reportId: "${id}")`);
const report = (reporter, target) => reporter.act('reportCharacter', { ...target.other, category: 'ABUSE' });

/** Waiting for the retention would outlast everyone's tokens. */
async function ageLines(milliseconds) {
  await server.db.chatMessage.updateMany({ data: { sentAt: addTime(server.clock.now(), -milliseconds) } });
  await server.app.services.housekeeping.runAll();
}

test('a mute silences every character of a player until its end, and they are told why and for how long', async () => {
  const [hero, other] = await newHeroes(server, 2);
  const { accountId } = hero;
  const { until } = await actor(await server.staff('support')).act('mutePlayer', {
    accountId,
    minutes: 5,
    reason: 'Spam',
  });
  expect(await hero.mail()).toEqual([expect.stringMatching(/muted you for 5 minutes[^]*Reason: Spam/)]);
  expect(await hero.mail('zh')).toEqual([expect.stringMatching(/禁言 5 分钟[^]*原因：Spam/)]);
  expect(await hero.client.query('{ chatMute { until reason } }')).toEqual({ chatMute: { until, reason: 'Spam' } });
  await say(other, 'WORLD', 'Still readable');
  expect(await history(hero, 'WORLD')).toEqual(['Still readable']);

  server.clock.advance(2 * MINUTE);
  const { id: characterId } = await newHero(server, 'Twin', hero.client);
  expect(await hero.refusal('sendChat', { ...HELLO, characterId, channel: 'PRIVATE', ...other.other })).toMatchObject({
    ...{ code: 'NOT_ALLOWED', reason: 'muted', until },
    message: 'You are muted for another 3 minutes. Reason: Spam',
  });
  expect(await staff().outcome('mutePlayer', { accountId, minutes: 1, reason: 'Shorter' })).toBe('CONFLICT');
  server.clock.advance(3 * MINUTE);
  expect(await hero.outcome('sendChat', { ...HELLO, characterId })).toBe('OK');
  expect(await hero.client.query('{ chatMute { until } }')).toEqual({ chatMute: null });
});

test("a line's sender is muted and freed from the search, and both are on their record", async () => {
  const hero = await newHero(server);
  const id = await say(hero, 'WORLD', 'Rude');
  const state = () =>
    server.owner.query(`{
      account(id: "${hero.accountId}") { muted muteReason } chatLine(id: "${id}") { senderMutedUntil }
      sanctions(accountId: "${hero.accountId}") { nodes { kind until } }
    }`);
  const { until } = await staff().act('muteSender', { id, minutes: 1440, reason: 'Abuse' });
  expect((await hero.refusal('sendChat', HELLO)).message).toContain('1 day');
  expect(await state()).toMatchObject({
    account: { muted: true, muteReason: 'Abuse' },
    chatLine: { senderMutedUntil: until },
  });

  await staff().act('unmuteSender', { id, reason: 'Appeal' });
  expect(await hero.outcome('sendChat', HELLO)).toBe('OK');
  expect(await hero.mail()).toContain('Support has lifted your mute. You can chat again.');
  expect((await state()).sanctions.nodes).toEqual([
    { kind: 'UNMUTED', until: null },
    { kind: 'MUTED', until },
  ]);
  expect(await staff().outcome('unmutePlayer', { accountId: hero.accountId, reason: 'Again' })).toBe('CONFLICT');
});

test('the search finds what was typed, needs its own permission, and confirms no address', async () => {
  const [one, two, three] = await newHeroes(server, 3);
  await say(one, 'WORLD', ['Cheap gold, 100% safe', 'Write to sales@gold.example']);
  const id = await say(one, 'PRIVATE', 'Psst', two.other);
  await say(two, 'PRIVATE', 'What?', one.other);
  await say(one, 'PRIVATE', 'Elsewhere', three.other);
  const find = (args, client = server.owner) => textsOf(client, `chatLines(${args})`);
  for (const args of ['search: "CHEAP"', 'search: "%"', 'filter: { filtered: true }'])
    expect(await find(args), args).toEqual(['Cheap gold, 100% safe']);
  expect(await find(`search: "${two.name}"`)).toEqual(['What?']);
  expect(await find(`filter: { channel: PRIVATE, senderAccountId: "${one.accountId}" }`)).toEqual([
    'Psst',
    'Elsewhere',
  ]);
  expect(await find(`filter: { aroundId: "${id}" }`)).toEqual(['Psst', 'What?']);
  expect(await find('search: "sales@"')).toEqual(['Write to sales@gold.example']);

  for (const role of ['viewer', 'operator']) {
    const client = await server.staff(role);
    for (const call of ['chatLines', 'reportEvidence(reportId: "any")'])
      expect(await client.error(`{ ${call} { totalCount } }`), call).toMatchObject({ code: 'FORBIDDEN' });
  }
  const { createRole } = await server.owner.query(
    'mutation { createRole(input: { name: "Moderator", permissions: ["chat.read"] }) { id } }',
  );
  const moderator = await server.staff(createRole.id);
  expect(await find('search: "sales@"', moderator)).toEqual([]);
  expect(await find('filter: { channel: WORLD }', moderator)).toContain('Write to [hidden]');
});

test('a search reads a bounded number of lines, and says so where they end', async () => {
  const [early, late] = await newHeroes(server, 2);
  await say(early, 'WORLD', ['rare one', 'cheap gold']);
  await say(late, 'WORLD', ['rare two', 'chatter', 'chatter']);
  await publishSingleton(server, 'ChatSettings', { searchedLines: 3 });
  onTestFinished(() => publishSingleton(server, 'ChatSettings', { searchedLines: 100_000 }));

  const { page } = await server.owner.query(
    '{ page: chatLines(search: "rare") { nodes { text } totalCount totalCountCapped pageInfo { hasNextPage endCursor } } }',
  );
  expect(page).toMatchObject({
    ...{ nodes: [{ text: 'rare two' }], totalCount: 1, totalCountCapped: true },
    pageInfo: { hasNextPage: true },
  });
  const beyond = ['search: "one"', 'filter: { filtered: true }', `search: "rare", after: "${page.pageInfo.endCursor}"`];
  for (const args of beyond) {
    const { message } = await server.owner.error(`{ chatLines(${args}) { totalCount } }`);
    expect(message, args).toMatch(/newest 3 lines.*filter by player or time/);
  }
  const by = ({ accountId }) => `filter: { senderAccountId: "${accountId}" }`;
  expect(await textsOf(server.owner, `chatLines(search: "one", ${by(early)})`)).toEqual(['rare one']);
  expect(await textsOf(server.owner, `chatLines(search: "one", ${by(late)})`)).toEqual([]);
  expect(await textsOf(server.owner, 'chatLines')).toHaveLength(5);
});

test('a report keeps what reached the reporter, also before they left or blocked, past the retention', async () => {
  const [pest, victim, bystander] = await newHeroes(server, 3);
  await foundGuild(server, pest, bystander);
  await formParty(pest, victim);
  await say(pest, 'WORLD', 'in the world');
  await say(bystander, 'WORLD', 'unseen: by another');
  await say(pest, 'GUILD', 'unseen: their guild');
  await say(pest, 'PARTY', 'in the party');
  await say(pest, 'PRIVATE', 'whispered', victim.other);
  await say(victim, 'PRIVATE', 'stop it', pest.other);
  await say(pest, 'PRIVATE', 'unseen: to another', bystander.other);
  await say(victim, 'PRIVATE', 'unseen: confided', bystander.other);
  await victim.act('leaveParty');
  await say(pest, 'PARTY', 'unseen: after leaving');
  await victim.act('blockCharacter', pest.other);
  server.clock.advance(SECOND);
  await say(pest, 'WORLD', 'unseen: blocked');
  await say(pest, 'PRIVATE', 'unseen: withheld', victim.other);
  const id = await report(victim, pest);
  await say(pest, 'WORLD', 'unseen: later');

  await ageLines(30 * DAY - SECOND);
  expect(await server.db.chatMessage.count()).toBe(12);
  await ageLines(30 * DAY + SECOND);
  expect(await server.db.chatMessage.count()).toBe(0);
  expect(await evidenceOf(id)).toEqual(['in the world', 'in the party', 'whispered', 'stop it']);
  const { chatLinesSent } = await staff().act('exportPlayerData', { accountId: pest.accountId });
  expect(chatLinesSent.map(({ text }) => text)).toEqual(['in the world', 'in the party', 'whispered']);
});

test('chat is exported, erased and aged out as published while the module is off', async () => {
  const [leaver, other, blocked] = await newHeroes(server, 3);
  await formParty(leaver, other);
  await leaver.act('blockCharacter', blocked.other);
  await say(leaver, 'PRIVATE', 'secret-one', { ...other.other, requestId: 'a' });
  await say(leaver, 'WORLD', 'secret-two cheap gold');
  await say(other, 'PRIVATE', 'an answer', { ...leaver.other, requestId: 'b' });
  await say(other, 'WORLD', `Ask ${leaver.name} for cheap gold`, { requestId: 'c' });
  await say(blocked, 'PRIVATE', 'never arrived', leaver.other);
  const reports = [await report(other, leaver), await report(leaver, other)];
  await staff().act('mutePlayer', { accountId: leaver.accountId, minutes: 60, reason: 'secret-three' });
  await staff().act('mutePlayer', { accountId: other.accountId, minutes: 60, reason: 'Spam' });

  await publishSingleton(server, 'ChatSettings', { retentionDays: 40 });
  await editor(server.owner).update('chatSettings', 'default', { retentionDays: 1 });

  await server.restart({ env: { ...env, MODULES: 'rpg,community' } });
  expect(await staff().act('exportPlayerData', { accountId: leaver.accountId })).toMatchObject({
    chatLinesSent: [{ text: 'secret-one', recipientName: other.name }, { typedText: 'secret-two cheap gold' }],
    privateLinesReceived: [{ text: 'an answer' }],
    chatMute: { reason: 'secret-three' },
  });
  await eraseNow(server, leaver.accountId);
  const dump = await dumpDatabase(server);
  expect(dump).not.toMatch(/secret-(one|two|three)/);
  expect(dump).not.toContain(leaver.name);
  expect(await server.db.partyMember.count({ where: { characterId: leaver.id } })).toBe(0);
  expect(await server.db.chatMessage.findMany()).toMatchObject([{ text: 'Ask [erased] for **********' }]);
  await ageLines(39 * DAY);
  expect(await server.db.chatMessage.count()).toBe(1);
  await ageLines(41 * DAY);
  expect(await server.db.chatMessage.count()).toBe(0);

  await server.restart({ env });
  for (const id of reports) expect(await evidenceOf(id)).toEqual(['an answer', 'Ask [erased] for cheap gold']);
  expect((await server.owner.query(`{ account(id: "${other.accountId}") { muted } }`)).account.muted).toBe(true);
});
