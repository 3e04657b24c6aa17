import { expect, test } from 'vitest';
import { ALL_MODULES, TestClock, useServer } from '../../../test/harness';
import { doctorsFindings } from '../../../test/helpers/economy';
import { expectSameAsRecount, settle } from '../../../test/helpers/overview';
import { DEVICE_SIGN_IN, PLAYER_PASSWORD, SIGN_IN } from '../../../test/helpers/player';
import { sha256 } from '../../core/crypto';
import { installDemo } from './install-demo';
import { demoParts } from './parts';

const server = useServer({ env: { MODULES: ALL_MODULES }, clock: new TestClock('2030-03-20T15:00:00Z') });
const install = (parts?) => installDemo(server.app.services, parts);
const hasDemoData = async () => (await server.owner.query('{ hasDemoData }')).hasDemoData;

test('stays out of an installation with a real player or a draft of its own', async () => {
  await server.db.account.create({ data: { id: 'real', supportCode: 'REAL', createdAt: server.clock.now() } });
  expect(await install()).toBe('hasPlayers');
  await server.db.account.deleteMany();
  await settle(server);
  await server.db.rollUpDay.deleteMany();

  await server.owner.query('mutation { createCurrency(input: { name: "Gems" }) { id } }');
  expect(await install()).toBe('hasContent');
  await server.owner.query('mutation { discardChanges { count } }');
});

test('leaves nothing behind when it fails halfway', async () => {
  const failing = { begin: () => ({ play() {}, store: () => Promise.reject(new Error('Power cut')) }) };
  await expect(install([demoParts([])[0], failing])).rejects.toThrow('Power cut');
  expect([await server.db.account.count(), await server.db.release.count(), await hasDemoData()]).toEqual([
    0,
    1,
    false,
  ]);
});

test('simulates a month that adds up, once', async () => {
  const outcomes = await Promise.all([install(), install()]);
  expect(outcomes.sort()).toEqual(['alreadyThere', 'installed']);
  expect([await install(), await hasDemoData()]).toEqual(['alreadyThere', true]);
  expect(await doctorsFindings(server)).toEqual([]);

  const { playerFigures, levelFunnel, bestSellers } = await expectSameAsRecount(server, 35);
  const total = (field, days) => playerFigures.slice(0, days).reduce((sum, day) => sum + day[field], 0);
  expect(total('newPlayers', 35)).toBeGreaterThan(300);
  expect(total('returnedDay1', 27) / total('newPlayers', 27)).toBeCloseTo(0.45, 0.7);
  expect(total('returnedDay7', 27) / total('newPlayers', 27)).toBeCloseTo(0.2, 0.7);
  const started = levelFunnel.map((level) => level.started);
  expect(started).toEqual(started.toSorted((a, b) => b - a));
  expect(bestSellers.length).toBeGreaterThan(5);

  const [odd] = await server.db.$queryRaw`SELECT
    (SELECT count(*) FROM "LedgerEntry" e JOIN "Release" r ON r.version = e."releaseVersion"
      WHERE e.at < r."publishedAt" OR e.at > ${server.clock.now()})::int AS untimely,
    (SELECT count(*) FROM "Purchase" p WHERE NOT EXISTS
      (SELECT FROM "LedgerEntry" e WHERE e."accountId" = p."accountId" AND "recordId" = p.id AND amount = -p.paid))::int AS unpaid,
    (SELECT count(*) FROM "Account" WHERE NOT demo OR username !~ '^demo-[a-z]+-[0-9]+$')::int AS unmarked`;
  expect(odd).toEqual({ untimely: 0, unpaid: 0, unmarked: 0 });
  const seen = await server.owner.query('{ playersOnline releaseMarks(days: 35) { version } }');
  expect(seen.playersOnline).toBeGreaterThan(0);
  expect(seen.releaseMarks.length).toBeGreaterThan(3);
});

test("has a running campaign, and a finished experiment whose result is its players' own", async () => {
  const { campaigns, experiments } = await server.owner.query(`{
    campaigns { nodes { state segmentId } }
    experiments { nodes { state isUneven arms { players mean verdict } } }
  }`);
  const arms = await server.db.$queryRaw<{ players: number; mean: number }[]>`
    SELECT count(*)::int AS players, avg((EXISTS (SELECT FROM "Purchase" p
      WHERE p."accountId" = e."accountId" AND p.at BETWEEN e.at AND c."endedAt"))::int)::float8 AS mean
    FROM "Enrolment" e JOIN "Campaign" c ON c.id = "campaignId" GROUP BY arm ORDER BY arm`;
  const counted = arms.map(({ players, mean }, arm) => ({
    players,
    mean: expect.closeTo(mean, 9),
    verdict: arm ? 'BETTER' : null,
  }));
  expect(experiments.nodes).toEqual([{ state: 'ENDED', isUneven: false, arms: counted }]);
  expect(campaigns.nodes).toEqual([{ state: 'RUNNING', segmentId: 'ios-non-buyers' }]);

  const welcomed = await server.db.purchase.findMany({ where: { mallPriceId: 'welcome-bundle' } });
  expect(new Set(welcomed.map(({ overlays }) => overlays.length))).toEqual(new Set([1]));
});

test('has chat, and evidence for the report of abuse', async () => {
  const { chatLines, reports } = await server.owner.query(
    '{ chatLines { totalCount } reports(filter: { category: ABUSE }) { nodes { id } } }',
  );
  expect(chatLines.totalCount).toBeGreaterThan(10);
  const evidence = `{ reportEvidence(reportId: "${reports.nodes[0].id}") { totalCount } }`;
  expect((await server.owner.query(evidence)).reportEvidence.totalCount).toBe(2);
});

test('fills the leaderboards, the guilds and the report queue', async () => {
  for (const board of ['LEVEL', 'COMBAT_POWER', 'KILLS']) {
    const { nodes } = (await server.owner.query(`{ leaderboards(board: ${board}) { nodes { score } } }`)).leaderboards;
    expect(new Set(nodes.map(({ score }) => score)).size, board).toBeGreaterThan(5);
  }
  const { id } = await server.db.character.findFirstOrThrow({ orderBy: { level: 'desc' } });
  const sheet = `{ characterSheet(characterId: "${id}") { equipment { itemId } ownedOutfitIds } }`;
  expect((await server.owner.query(sheet)).characterSheet.equipment).toHaveLength(5);
  const guilds = await server.db.guild.findMany({ include: { members: true } });
  expect(guilds).toHaveLength(4);
  for (const { members, memberCount, leaderId } of guilds) {
    expect(members).toHaveLength(memberCount);
    expect(members.map(({ characterId }) => characterId)).toContain(leaderId);
  }
  expect(await server.db.report.count({ where: { state: 'OPEN' } })).toBe(4);
});

test('lets nobody sign in as a demo player', async () => {
  const { id, username } = await server.db.account.findFirstOrThrow();
  const refused = { code: 'NOT_ALLOWED', message: expect.stringContaining('demo player') };
  expect((await server.game().error(SIGN_IN, { username, password: PLAYER_PASSWORD })).code).toBe('UNAUTHENTICATED');
  for (const action of ['resetPassword', 'secureAccount', 'createRecoveryCode']) {
    const source = `mutation { ${action}(accountId: "${id}", reason: "Test") { __typename } }`;
    expect(await server.owner.error(source), action).toMatchObject(refused);
  }

  const linking = `mutation { linkIdentity(accountId: "${id}", provider: "steam", subject: "1", reason: "Test") { id } }`;
  expect(await server.owner.error(linking)).toMatchObject(refused);

  // Not even if an identity came to point at one.
  const secret = 'a device secret of some length';
  const link = { accountId: id, createdAt: new Date(), lastUsedAt: new Date() };
  await server.db.identity.createMany({
    data: [
      { ...link, id: 'a', provider: 'device', subject: sha256(secret) },
      { ...link, id: 'b', provider: 'steam', subject: '1' },
    ],
  });
  expect(await server.game().error(DEVICE_SIGN_IN, { secret })).toMatchObject(refused);
  const issue = 'mutation { issuePlayerToken(provider: "steam", subject: "1") { token } }';
  expect(await server.owner.error(issue)).toMatchObject(refused);
  await expect(server.db.account.update({ where: { id }, data: { passwordHash: 'x' } })).rejects.toThrow();
});
