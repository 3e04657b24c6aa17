import { printSchema } from 'graphql';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  actor,
  befriend,
  eraseNow,
  foundGuild,
  newHero,
  newHeroes,
  publishSettings,
} from '../../../test/helpers/community';
import { useServer } from '../../../test/harness';
import { dumpDatabase, newPlayer, tally } from '../../../test/helpers/player';
import { newApiKey } from '../../../test/helpers/team';
import { addTime, DAY } from '../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const reason = 'Checked the logs';
let desk, support;

beforeAll(async () => {
  desk = await server.staff('support', 'sam');
  support = actor(desk);
});

const report = (from, about, category = 'ABUSE', text = 'Rude') =>
  from.act('reportCharacter', { ...about.other, category, text });
const read = async (id: string, client = desk) =>
  (await client.query(`{ report(id: "${id}") { state text targetName targetId reporterName decidedBy } }`)).report;
const exported = async ({ accountId }) => support.act('exportPlayerData', { accountId });
const keyWith = async (permissions: string[]) => (await newApiKey(server, permissions)).client;

describe('reports', () => {
  it('wait oldest first, one for each pair, and ask for attention', async () => {
    const [ann, bo, cy] = await newHeroes(server, 3);
    const twice = [1, 2].map(() => ann.attempt('reportCharacter', { ...bo.other, category: 'CHEAT' }));
    expect(await tally(twice)).toEqual({ OK: 1, CONFLICT: 1 });
    expect(await cy.outcome('reportCharacter', { ...bo.other, category: 'OTHER', text: 'x'.repeat(201) })).toBe(
      'BAD_USER_INPUT',
    );
    server.clock.advance(1000);
    const second = await report(cy, bo, 'OTHER', '骂'.repeat(200));
    const queue = async () => (await desk.query('{ reports { nodes { id } } }')).reports.nodes.map(({ id }) => id);
    const [first] = await queue();
    expect(await queue()).toEqual([first, second]);
    expect((await desk.query('{ attention { kind count } }')).attention).toContainEqual({
      kind: 'openReports',
      count: 2,
    });

    await support.act('dismissReport', { id: first, reason });
    expect(await queue()).toEqual([second, first]);
    const page = (await desk.query('{ reports(first: 1) { pageInfo { endCursor } } }')).reports.pageInfo;
    expect((await desk.query(`{ reports(after: "${page.endCursor}") { nodes { id } } }`)).reports.nodes).toEqual([
      { id: first },
    ]);
    expect(await ann.mail()).toEqual([`Support has reviewed your report about ${bo.name}. Thank you.`]);
    expect(await bo.mail()).toEqual([]);
    await report(ann, bo);
  });

  it('are decided once, whoever comes second, and the decision is audited', async () => {
    const [ann, bo] = await newHeroes(server, 2);
    const id = await report(ann, bo);
    const decisions = [support, actor(server.owner), support].map((staff, at) =>
      staff.attempt('warnReported', { id, reason, message: `Stop ${at}` }),
    );
    expect(await tally(decisions)).toEqual({ OK: 1, CONFLICT: 2 });
    expect(await support.refusal('banReported', { id, reason })).toMatchObject({ code: 'CONFLICT', state: 'WARNED' });
    expect(await bo.mail()).toEqual([expect.stringMatching(/has been warned.*Stop \d$/s)]);
    expect(await server.db.auditLog.findMany({ where: { targetId: id, outcome: 'SUCCEEDED' } })).toMatchObject([
      { action: 'warnReported', accountId: bo.accountId, details: { reason, after: { state: 'WARNED' } } },
    ]);
  });

  it('rename and ban, never shorten a ban, and leave a history', async () => {
    const [bo, ...reporters] = await newHeroes(server, 4);
    const ids = await Promise.all(reporters.map((reporter) => report(reporter, bo, 'NAME')));
    expect(await support.outcome('renameReported', { id: ids[0], name: bo.name, reason })).toBe('BAD_USER_INPUT');
    await support.act('renameReported', { id: ids[0], name: 'Polite', reason });
    expect((await bo.client.query(`{ character(id: "${bo.id}") { name revision } }`)).character).toEqual({
      name: 'Polite',
      revision: 2,
    });
    expect(await read(ids[0])).toMatchObject({ state: 'RENAMED', targetName: bo.name, decidedBy: 'sam' });

    const [sooner, later] = [1, 9].map((days) => addTime(server.clock.now(), days * DAY).toISOString());
    await support.act('banReported', { id: ids[1], until: later, reason });
    await support.act('banReported', { id: ids[2], until: sooner, reason });
    expect(await bo.client.error('{ myGuild { id } }')).toMatchObject({ code: 'BANNED', until: later });
    expect(
      (await desk.query(`{ sanctions(accountId: "${bo.accountId}") { nodes { kind until } } }`)).sanctions.nodes,
    ).toEqual([
      { kind: 'BANNED', until: later },
      { kind: 'BANNED', until: later },
      { kind: 'RENAMED', until: null },
    ]);
  });

  it('need both permissions for a ban, and hide addresses without personal.read', async () => {
    const [ann, bo] = await newHeroes(server, 2);
    const id = await report(ann, bo, 'ABUSE', 'Posted ann@example.com');
    const moderator = await keyWith(['players.read', 'community.manage']);
    expect(await actor(moderator).outcome('banReported', { id, reason })).toBe('FORBIDDEN');
    expect(await actor(await keyWith(['players.manage'])).outcome('banReported', { id, reason })).toBe('FORBIDDEN');
    expect((await read(id, moderator)).text).toBe('Posted [hidden]');
    const search = async (client) =>
      (await client.query('{ reports(search: "ann@example") { totalCount } }')).reports.totalCount;
    expect([await search(desk), await search(moderator)]).toEqual([1, 0]);
  });
});

it('support edits a guild, its roster and its leader, and disbands it', async () => {
  const [leader, member, rival] = await newHeroes(server, 3);
  const { id } = await foundGuild(server, leader, member);
  expect(await support.outcome('renameGuild', { id, name: (await foundGuild(server, rival)).name, reason })).toBe(
    'CONFLICT',
  );
  await support.act('renameGuild', { id, name: 'Larks', reason });
  await support.act('setGuildNotice', { id, notice: 'Be kind', reason });
  await support.act('appointGuildLeader', { characterId: member.id, reason });
  expect(
    (await desk.query(`{ guildMembers(guildId: "${id}") { nodes { accountId role } } }`)).guildMembers.nodes,
  ).toEqual([
    { accountId: leader.accountId, role: 'MEMBER' },
    { accountId: member.accountId, role: 'LEADER' },
  ]);
  await support.act('removeGuildMember', { characterId: leader.id, reason });
  expect(await member.guild()).toMatchObject({ name: 'Larks', notice: 'Be kind', memberCount: 1 });
  await support.act('disbandGuild', { id, reason });
  expect((await member.mail())[0]).toBe('Larks has been disbanded.');
  expect(await support.outcome('disbandGuild', { id, reason })).toBe('NOT_FOUND');
});

describe('a player who goes', () => {
  it('hands the guild on, and is restored with blocks but no guild or friends', async () => {
    const [leader, senior, junior, blocker, blocked] = await newHeroes(server, 5);
    const guild = await foundGuild(server, leader, senior, junior);
    await befriend(leader, junior);
    await blocker.act('blockCharacter', leader.other);
    await leader.act('blockCharacter', blocked.other);
    await support.act('deleteCharacter', { id: leader.id, reason });
    await support.act('restoreCharacter', { id: leader.id, reason });

    expect(await junior.guild()).toMatchObject({ leaderId: senior.id, memberCount: 2 });
    expect((await senior.mail())[0]).toBe(`${senior.name} is now the leader of ${guild.name}.`);
    expect([await leader.guild(), await leader.list('friends'), await junior.list('friends')]).toEqual([null, [], []]);
    expect([await leader.list('blockedCharacters'), await blocker.list('blockedCharacters')]).toEqual([
      [blocked.id],
      [leader.id],
    ]);
  });

  it("is exported without other players' blocks, reports or accounts", async () => {
    const [ann, bo] = await newHeroes(server, 2);
    await ann.act('blockCharacter', bo.other);
    await support.act('warnReported', { id: await report(ann, bo, 'ABUSE', 'Called me names'), reason });
    const [anns, bos] = [JSON.stringify(await exported(ann)), JSON.stringify(await exported(bo))];
    for (const text of ['Called me names', 'BLOCK']) expect(anns).toContain(text);
    expect(anns).not.toContain(bo.accountId);
    expect(bos).toContain('ABUSE');
    for (const text of ['Called me names', 'BLOCK', ann.name, ann.id, ann.accountId]) expect(bos).not.toContain(text);
  });

  it('leaves evidence behind, and neither their name nor their notice', async () => {
    const gone = await newHero(server, 'Zephyrine', await newPlayer(server, 'quillfeather'));
    const [ann, bo] = await newHeroes(server, 2);
    await foundGuild(server, gone, ann);
    await gone.act('setGuildNotice', { notice: 'Call me on 555 0100' });
    await gone.act('requestFriend', bo.other);
    const filed = await report(gone, bo, 'CHEAT', 'I am quillfeather and he walks through walls');
    const about = await report(ann, gone, 'ABUSE', 'Zephyrine threatened me');
    await support.act('warnReported', { id: filed, reason, requestId: 'warning' });
    await eraseNow(server, gone.accountId);

    expect(await read(filed)).toMatchObject({
      reporterName: '[erased]',
      text: 'I am [erased] and he walks through walls',
    });
    expect(await read(about)).toMatchObject({ state: 'OPEN', targetId: null, text: '[erased] threatened me' });
    expect(await dumpDatabase(server)).not.toMatch(/zephyrine|quillfeather|555 0100/i);
    expect(await ann.guild()).toMatchObject({ leaderId: ann.id, notice: '' });
    expect(await bo.mail()).toEqual([expect.stringContaining('warned')]);
    expect(await support.outcome('banReported', { id: about, reason })).toBe('NOT_ALLOWED');
    await support.act('dismissReport', { id: about, reason });
  });

  it('leaves a reported name, which is the evidence', async () => {
    const [ann, bo] = await newHeroes(server, 2);
    const id = await report(ann, bo, 'NAME');
    await eraseNow(server, bo.accountId);
    expect(await read(id)).toMatchObject({ targetName: bo.name, targetId: null });
  });
});

it('takes the length of a report from the game settings', async () => {
  const [ann, bo] = await newHeroes(server, 2);
  const filing = (length: number) =>
    ann.outcome('reportCharacter', { ...bo.other, category: 'OTHER', text: 'x'.repeat(length) });
  await publishSettings(server, { maxReportLength: 300 });
  expect([await filing(301), await filing(300)]).toEqual(['BAD_USER_INPUT', 'OK']);
});

it('with MODULES=puzzle is in neither schema, and still hands guilds on', async () => {
  const [leader, member, loner, erased, survivor] = await newHeroes(server, 5);
  await foundGuild(server, leader, member);
  const empty = await foundGuild(server, loner);
  await foundGuild(server, erased, survivor);
  const WORDS =
    /guild|friend|enem(?:y|ies)\(|maxEnemies|maxBlocks|blockCharacter|CharacterProfile|sanction|(?<![a-z])Report(?:s|ed|Category)?[(: ]|community/gi;
  const traces = async () =>
    `${(await desk.query('{ schemaSdl }')).schemaSdl}${printSchema(server.app.schemas.game)}`.match(WORDS);
  expect(await traces()).not.toBeNull();

  await server.restart({ env: { MODULES: 'puzzle' } });
  expect(await traces()).toBeNull();
  expect((await desk.query('{ attention { kind } }')).attention).not.toContainEqual({ kind: 'openReports' });
  await leader.act('deleteCharacter', { id: leader.id });
  await loner.act('deleteCharacter', { id: loner.id });
  await eraseNow(server, erased.accountId);

  await server.restart({ env: { MODULES: 'puzzle,community' } });
  expect([(await member.guild()).leaderId, (await survivor.guild()).leaderId]).toEqual([member.id, survivor.id]);
  expect((await desk.query(`{ guild(id: "${empty.id}") { id } }`)).guild).toBeNull();
});

it('forgets old mail and decided reports, and keeps open ones', async () => {
  const counts = () =>
    Promise.all([
      server.db.mail.count(),
      ...[{ not: null }, null].map((decidedAt) => server.db.report.count({ where: { decidedAt } })),
    ]);
  const [ann, bo] = await newHeroes(server, 2);
  await support.act('dismissReport', { id: await report(ann, bo), reason });
  await report(ann, bo);
  const [, , open] = await counts();
  server.clock.advance(401 * DAY);
  await server.app.services.housekeeping.runAll();
  expect(await counts()).toEqual([0, 0, open]);
});
