import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../../../../test/harness';
import { buildServer, contentsOf, scratchFolder, succeed } from '../../../../test/helpers/backup';
import { after, changeSets, offer, passTime, servedOffer } from '../../../../test/helpers/change-set';
import { editor, fetchSnapshot } from '../../../../test/helpers/content';
import { doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { useEmailServer } from '../../../../test/helpers/email';
import { newGuest, outcomeOf } from '../../../../test/helpers/player';
import { enrol, newApiKey, newMember, resultOf, TEAM, VIEWER } from '../../../../test/helpers/team';
import { runSql } from '../../../../test/support/postgres-sql';
import { createStorage } from '../../../../test/support/storage';
import { DAY, HOUR } from '../../../core/clock';
import { installDemo } from '../../../onboarding/demo';
import { installSampleGame } from '../../../onboarding/sample';

const { server: original, mailbox, send, playerWithEmail } = useEmailServer();
beforeAll(buildServer);

const CHANGED_BY_A_RESTORE = ['Secret', 'StaffSession', 'StaffLink', 'ApiKey', 'ContentState', 'Restore'];
/** The second backup adds its own run and audit entry. */
const GROWN = ['BackupRun', 'BackupRun_sequence_seq', 'AuditLog', 'AuditLog_sequence_seq'];
const AWKWARD_JSON = String.raw`{"n": 12345678901234567890.120, "text": "a\n\t\\ \"雪\" 🎲 \u2028", "none": null}`;

async function databaseOfPlainUser() {
  const { databaseUrl, dataDir } = await createStorage({ migrated: false });
  const url = Object.assign(new URL(databaseUrl), { username: `user_${randomUUID().slice(0, 8)}`, password: 'plain' });
  await runSql(
    databaseUrl,
    `CREATE ROLE ${url.username} LOGIN PASSWORD 'plain'; ALTER DATABASE ${url.pathname.slice(1)} OWNER TO ${url.username}`,
  );
  return { DATABASE_URL: url.href, DATA_DIR: dataDir };
}

/** Leaves one job of each outgoing kind waiting. */
async function play() {
  const { app, owner, url } = original;
  await installDemo(app.services);
  await installSampleGame(app.services);
  const picture = await sharp({ create: { width: 200, height: 200, channels: 3, noise: { type: 'gaussian' } } })
    .png()
    .toBuffer();
  const headers = { authorization: `Bearer ${owner.token}` };
  const { path } = await (
    await fetch(`${url}/admin/pictures?name=noise.png`, { method: 'POST', body: picture, headers })
  ).json();
  await original.db
    .$executeRaw`INSERT INTO "IdempotencyRecord" VALUES ('a', 'b', '', ${AWKWARD_JSON}::jsonb), ('a', 'c', 'NULL', 'null')`;

  const secret = randomUUID();
  const [tester, leaver, member] = [
    await newGuest(original, secret),
    await playerWithEmail(),
    await newMember(original, 'viewer'),
  ];
  await editor(owner).create('mallPrice', offer('trial', 3));
  await changeSets(owner).do('test', { players: [tester.id], acceptWarnings: true });
  await editor(owner).create('mallPrice', offer('later', 4));
  await changeSets(owner).do('schedule', { publishAt: after(original, HOUR), acceptWarnings: true });
  await send({ player: leaver.id, subject: 'Goodbye', body: 'Thank you for playing' });
  await owner.query(`mutation { scheduleErasure(accountId: "${leaver.id}", reason: "Asked") { id } }`);
  await owner.query('mutation ($input: SendMailInput!) { sendMail(input: $input, requestId: "gift-1") { id } }', {
    input: { audience: { everyone: true }, title: 'Held gift', body: 'Enjoy', sendAt: after(original, HOUR) },
  });
  await owner.query(TEAM.invite, { input: { username: 'invited', roleId: 'viewer' } });
  const [{ code }, key] = [await enrol(original, member.client), await newApiKey(original, ['content.read'])];
  return { picture, path, secret, tester, leaver, member, code, key };
}

test('a played game goes to the embedded database and back to PostgreSQL whole', { timeout: 240_000 }, async () => {
  const { picture, path, secret, tester, leaver, member, code, key } = await play();
  const { databaseUrl, dataDir, smtpUrl } = original.app.services.config;
  const [embedded, target] = [{ DATA_DIR: await scratchFolder() }, await databaseOfPlainUser()];
  const [first, second] = [join(dataDir, 'first.backup'), join(dataDir, 'second.backup')];

  await succeed({ DATABASE_URL: databaseUrl, DATA_DIR: dataDir }, 'backup', first);
  const saved = await contentsOf((sql) => runSql(databaseUrl, sql));
  expect(await succeed(embedded, 'restore', first)).toContain('Revoked 1 API key');
  await succeed(embedded, 'backup', second);
  await succeed(target, 'restore', second);

  const restored = await contentsOf((sql) => runSql(target.DATABASE_URL, sql));
  for (const name of new Set([...Object.keys(saved), ...Object.keys(restored)])) {
    if (![...CHANGED_BY_A_RESTORE, ...GROWN].includes(name)) expect(restored[name], name).toEqual(saved[name]);
  }
  expect(restored.AuditLog.filter((row) => !row.includes('second.backup'))).toEqual(saved.AuditLog);
  expect(saved.LedgerEntry.length).toBeGreaterThan(100);
  expect(restored.StaffLink).toBeUndefined();
  expect(restored.EmailDelivery).toEqual([expect.stringContaining('QUEUED')]);
  await expect(runSql(target.DATABASE_URL, 'DELETE FROM "LedgerEntry"')).rejects.toThrow(/ledger/i);

  const lateGuest = await newGuest(original, secret);
  const old = await fetchSnapshot(original);
  const server = await startServer({ env: { ...target, SMTP_URL: smtpUrl }, clock: original.clock });
  expect(await doctorsFindings(server)).toEqual([]);
  expect(picture.equals(Buffer.from(await (await fetch(server.url + path)).arrayBuffer()))).toBe(true);

  // Versions.
  const live = await fetchSnapshot(server, old.version);
  expect(live).toMatchObject({ full: true });
  expect(live.version).toBeGreaterThan((Date.now() - Date.UTC(2025, 0, 1) - HOUR) / 1000);
  const returned = await newGuest(server, secret);
  expect(returned.id).toBe(tester.id);
  expect(await servedOffer(returned, 'trial')).toBeDefined();
  expect((await returned.query('{ contentSnapshot { version } }')).contentSnapshot.version).toBeGreaterThan(
    live.version,
  );

  // Credentials.
  for (const { token } of [tester, lateGuest, leaver]) {
    expect(outcomeOf(await server.game(token).raw('{ inbox { totalCount } }'))).toBe('UNAUTHENTICATED');
  }
  for (const { token } of [original.owner, key]) {
    expect(outcomeOf(await server.admin(token).raw('{ restoreHold { backupAt } }'))).toBe('UNAUTHENTICATED');
  }
  const { token } = await resultOf(server.admin(), TEAM.signIn, { ...member.credentials, totp: code() });
  expect((await server.admin(token).query(VIEWER)).viewer.totpEnabled).toBe(true);

  // Outgoing jobs.
  const effects = async () => ({
    emails: mailbox.received.length,
    gifts: (await returned.query('{ inbox { nodes { title } } }')).inbox.nodes.filter(
      ({ title }) => title === 'Held gift',
    ).length,
    offers: (await servedOffer(server.game(), 'later')) ? 1 : 0,
    erased: await server.db.account.count({ where: { id: leaver.id, erasedAt: { not: null } } }),
  });
  await server.db.account.update({ where: { id: leaver.id }, data: { eraseAt: server.clock.now() } });
  await passTime(server, 2 * HOUR);
  expect(await effects()).toEqual({ emails: 0, gifts: 0, offers: 0, erased: 0 });
  const { restoreHold } = await server.owner.query('{ restoreHold { waiting { en count } } }');
  const waiting = Object.fromEntries(restoreHold.waiting.map(Object.values));
  const periods = waiting['Score board rewards'];
  expect(waiting).toEqual({
    Campaigns: 1,
    Emails: 1,
    Erasures: 1,
    'Gift codes': 1,
    'In-game mail': 1,
    'Scheduled releases': 1,
    'Score board rewards': expect.any(Number),
  });

  await server.db.account.update({ where: { id: leaver.id }, data: { eraseAt: new Date(after(server, DAY)) } });
  expect(await server.owner.query('mutation { releaseHeldJobs(reason: "Checked") }')).toEqual({
    releaseHeldJobs: 6 + periods,
  });
  await passTime(server, 0);
  expect(await effects()).toEqual({ emails: 1, gifts: 1, offers: 1, erased: 0 });
  expect(await server.db.auditLog.count({ where: { action: { in: ['restoreBackup', 'releaseHeldJobs'] } } })).toBe(2);
  expect(await (await newShopper(server, 5)).balances()).toHaveProperty('coins');
});
