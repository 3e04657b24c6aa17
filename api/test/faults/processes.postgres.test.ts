import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/core/paths';
import { OWNER, STAFF_PASSWORD } from '../harness';
import { editor, fetchSnapshot } from '../helpers/content';
import { Mailbox } from '../helpers/email';
import { listen, newGuest, newPlayer, outcomeOf, PLAYER_PASSWORD, SIGN_IN, times } from '../helpers/player';
import { runSql } from '../support/postgres-sql';
import { createStorage } from '../support/storage';
import { eventually } from '../support/wait';
import { expectCleanStop, STAFF_SIGN_IN, startProcess } from './server-process';

async function expectSetUpOnce(databaseUrl: string, servers) {
  const [counts] = await runSql(
    databaseUrl,
    `SELECT (SELECT count(*) FROM _prisma_migrations)::int AS migrations,
      (SELECT count(*) FROM "Release" WHERE kind = 'SYSTEM')::int AS "firstReleases",
      (SELECT count(*) FROM "Release" WHERE note = 'Sample game')::int AS samples,
      (SELECT count(*) FROM "Secret" WHERE name = 'root')::int AS secrets,
      (SELECT count(*) FROM "Staff" WHERE username = '${OWNER.username}')::int AS owners,
      (SELECT count(*) FROM "Account")::int AS players`,
  );
  const migrations = readdirSync(packagePath('prisma/migrations')).filter((name) => !name.includes('.')).length;
  expect(counts).toMatchObject({ migrations, firstReleases: 1, samples: 1, secrets: 1, owners: 1 });
  const audited = await runSql(
    databaseUrl,
    `SELECT action, details -> 'after' AS after FROM "AuditLog" WHERE action IN ('createFirstOwner', 'installDemo', 'installSampleGame') ORDER BY action`,
  );
  expect(audited).toMatchObject([
    { action: 'createFirstOwner' },
    { action: 'installDemo', after: { players: counts.players } },
  ]);

  await eventually(async () => {
    const [first, ...others] = await Promise.all(servers.map((server) => fetchSnapshot(server)));
    expect(first.tables.mallPrices).not.toEqual([]);
    for (const other of others) expect(other).toEqual(first);
  });
}

async function expectPublishToSpread(owner, there) {
  const socket = await listen(there, (await newGuest(there)).token);
  await editor(owner).update('mallPrice', 'three-lives', { name: 'Three more lives' });
  const version = await editor(owner).publish();
  await eventually(() => expect(socket.events).toMatchObject([{ kind: 'CONTENT_PUBLISHED', version }]));
  expect((await there.game().query('{ mallPrices { name } }')).mallPrices).toContainEqual({ name: 'Three more lives' });
}

/** The token is refused by the very next request. Only the socket waits for the news. */
async function expectRevocationToSpread(owner, here, there, [mutation, kind, code]: string[]) {
  const { id, token } = await newGuest(here);
  const socket = await listen(there, token);
  await owner.query(`mutation { ${mutation}(accountId: "${id}", reason: "Test") { id } }`);
  expect(await there.game(token).error('{ me { id } }')).toMatchObject({ code });
  expect(await socket.untilClosed()).toMatchObject({ reason: kind });
}

async function expectRoleChangeToHold(owner, there) {
  const who = { username: 'colleague', password: STAFF_PASSWORD };
  const create = 'mutation ($input: CreateStaffInput!) { createStaff(input: $input) { id } }';
  const { id } = (await owner.query(create, { input: { ...who, roleId: 'owner' } })).createStaff;
  const colleague = await there.signIn(who);
  const ownersOnly = '{ webhookDeliveries { nodes { id } } }';
  await colleague.query(ownersOnly);
  await owner.query(`mutation { changeStaffRole(id: "${id}", roleId: "viewer") { id } }`);
  expect(await colleague.error(ownersOnly)).toMatchObject({ code: 'FORBIDDEN' });
}

/** Five wrong passwords lock the name, however they are spread. */
async function expectSharedThrottle(clients, source: string, who: object) {
  for (let guess = 0; guess < 5; guess++) {
    await clients[guess % clients.length].error(source, { ...who, password: 'a wrong guess' });
  }
  for (const client of clients) expect(outcomeOf(await client.raw(source, who))).toBe('RATE_LIMITED');
}

test('three processes start together on an empty database, and act as one', { timeout: 300_000 }, async () => {
  const storage = await createStorage({ migrated: false });
  const mailbox = new Mailbox();
  await mailbox.open();
  onTestFinished(() => mailbox.close());
  const env = { MODULES: '', RATE_LIMITS: 'on', SMTP_URL: mailbox.url() };
  const servers = await Promise.all(times(3, () => startProcess(storage, { env, args: ['--demo'] })));
  await expectSetUpOnce(storage.databaseUrl, servers);

  const [first, second, third] = servers;
  const owner = first.admin((await third.signIn()).token);
  await expectPublishToSpread(owner, second);
  await expectRevocationToSpread(owner, second, third, ['kickPlayer', 'KICKED', 'UNAUTHENTICATED']);
  await expectRevocationToSpread(owner, third, second, ['banPlayer', 'BANNED', 'BANNED']);
  await expectRoleChangeToHold(owner, second);

  const player = { username: (await newPlayer(first)).username, password: PLAYER_PASSWORD };
  await expectSharedThrottle(
    servers.map((server) => server.game()),
    SIGN_IN,
    player,
  );
  await expectSharedThrottle(
    servers.map((server) => server.admin()),
    STAFF_SIGN_IN,
    OWNER,
  );
  await Promise.all(servers.map(expectCleanStop));
});
