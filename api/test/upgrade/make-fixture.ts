// `npm run release:fixture [-- FOLDER]` stores a game played on the build in FOLDER, or else on this checkout's.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findPostgres } from '../../../scripts/lib/programs.mjs';
import { fail, inProject, root, say } from '../../../scripts/lib/project.mjs';
import { graphqlClient, startCastellan } from '../../../scripts/lib/running-server.mjs';
import { ensure, prismaClient, server } from '../../../scripts/lib/steps.mjs';
import { startPostgres } from '../support/postgres-server';
import { playGame } from './play-game';
import { adminFields, gameFields, takeReadings } from './readings';
import { openSilentMailServer } from './waiting-emails';

const build = resolve(process.argv[2] ?? root);
const main = join(build, 'dist/api/main.js');
if (!process.argv[2]) await ensure([prismaClient, server]);
if (!existsSync(main)) fail(`${main} does not exist. Run npm run build in ${build}.`);

const migrations = readdirSync(join(build, 'prisma/migrations')).filter((name) => /^\d/.test(name));
const folder = inProject('api/test/upgrade/fixtures', migrations.sort().at(-1));
if (existsSync(folder)) {
  say(`${folder} already holds this format.`);
  process.exit(0);
}

const postgres = await startPostgres();
// The one that came with this server, which may be on the PATH as a link.
const pgDump = join(dirname(realpathSync(join(findPostgres(), 'initdb'))), 'pg_dump');
const cwd = mkdtempSync(join(tmpdir(), 'castellan-fixture-'));
const mailServer = await openSilentMailServer();
const env = { DATABASE_URL: postgres.url, SMTP_URL: mailServer.url };
const castellan = (...args: string[]) =>
  execFileSync(process.execPath, [main, ...args], { cwd, env, encoding: 'utf8' });
try {
  const expected = await playAndRead();
  castellan('doctor');
  const dump = execFileSync(pgDump, ['--inserts', '--no-owner', '--no-acl', postgres.url]);

  mkdirSync(folder, { recursive: true });
  // Lines such as \restrict are for psql, not the server.
  writeFileSync(join(folder, 'database.sql.gz'), gzipSync(String(dump).replace(/^\\(un)?restrict .*$/gm, '')));
  writeFileSync(join(folder, 'expected.json.gz'), gzipSync(JSON.stringify(expected)));
  castellan('backup', join(folder, 'game.backup'));
  say(`Wrote ${folder}.`);
} finally {
  mailServer.close();
  await postgres.stop();
  rmSync(cwd, { recursive: true });
}

async function playAndRead() {
  const { url, greeting, stop } = await startCastellan([process.execPath, main, 'start'], { cwd, env });
  try {
    const { admin, picture, players } = await playGame(url, /one-time link: \S+[#=/]([\w.-]+)/.exec(greeting)[1]);
    for (const player of players) {
      player.readings = await takeReadings(graphqlClient(`${url}/graphql`, player.token), gameFields(player));
    }
    const readings = await takeReadings(admin, adminFields(players));
    await mailServer.leaveEmailsWaiting(admin);
    return { madeAt: new Date(), url, picture, players, readings };
  } finally {
    await stop();
  }
}
