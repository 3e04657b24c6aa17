import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildServer, MAIN, RUNNING, startNode } from '../../test/support/child';
import { Client } from '../../test/support/client';
import { createStorage } from '../../test/support/storage';
import { until } from '../../test/support/wait';
import { packagePath } from '../core/paths';

const OUTCOME = /^(Reloaded .*|Waiting for a save\.|Correct it and save.*)$/m;

test('castellan dev takes in each save, names each mistake, and recovers', { timeout: 240_000 }, async () => {
  buildServer();
  const storage = await createStorage({ migrated: true });
  onTestFinished(() => storage.close());
  const cwd = join(storage.dataDir, 'project');
  mkdirSync(cwd);
  cpSync(packagePath('api/assets/starter'), cwd, { recursive: true });
  const env = { ...storage.env, PORT: '0', CONTENT_DIR: 'content', RULES_DIR: 'rules', MODULES: 'none' };
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const edit = (path, from, to) => writeFileSync(join(cwd, path), read(path).replace(from, to));

  edit('content/gifts.graphql', 'Reward!', 'Rewad!');
  let dev = startNode([MAIN, 'dev'], { cwd, env });
  await dev.waitFor(/gifts\.graphql, line 5: .*Rewad[^]*nothing is served/);

  /** What it prints in answer to one save. */
  async function save(path, from, to) {
    const start = dev.output().length;
    edit(path, from, to);
    await until(() => OUTCOME.test(dev.output().slice(start)), { timeout: 90_000 });
    return dev.output().slice(start);
  }
  const [, url] = RUNNING.exec(await save('content/gifts.graphql', 'Rewad!', 'Reward!'));
  const signIn = `mutation { signInWithDevice(deviceSecret: "${'0123456789abcdef'.repeat(3)}") { token } }`;
  const { signInWithDevice } = await new Client(() => `${url}/graphql`).query(signIn);
  const player = new Client(() => `${url}/graphql`, signInWithDevice.token);
  const CLAIM = 'mutation { claimGift(giftId: "daily") { times } }';
  expect(await player.query(CLAIM)).toEqual({ claimGift: { times: 1 } });

  // A mistake in a file that a rule imports from outside its folder.
  writeFileSync(join(cwd, 'words.ts'), `export const WAIT = 'Come back tomorrow.' +;`);
  const importing = `import { WAIT } from '../words';\n$1WAIT`;
  expect(await save('rules/gifts.ts', /^([^]*)'This gift is not ready yet\.'/, importing)).toMatch(/words\.ts, line 1/);
  expect(await player.error(CLAIM)).toMatchObject({ message: 'This gift is not ready yet.' });
  expect(await save('words.ts', ' +;', ';')).toMatch(/^Reloaded/m);
  expect(await player.error(CLAIM)).toMatchObject({ message: 'Come back tomorrow.' });

  await save('rules/gifts.ts', 'refuse(WAIT)', 'new Error(WAIT)');
  expect(await player.error(CLAIM)).toMatchObject({ code: 'INTERNAL_SERVER_ERROR' });
  await dev.waitFor(/failed at gifts\.ts, line 10: Come back tomorrow\.\n {4}at .*gifts\.ts:10\)\n$/);

  expect(await save('content/gifts.csv', ',24', ',soon')).toMatch(/content\/gifts\.csv, D2: /);
  expect(await save('content/gifts.csv', ',soon', ',12')).toMatch(/^Published content\/gifts\.csv$/m);

  // A renamed field is a removed one, and a required one that the stored rows lack.
  expect(await save('content/gifts.csv', 'everyHours', 'hours')).toMatch(/the column "hours" matches no field/);
  expect(await save('content/gifts.graphql', 'everyHours', 'hours')).toMatch(/^Reloaded/m);
  expect(await player.query('{ gifts { hours } }')).toEqual({ gifts: [{ hours: 12 }] });
  expect(read('generated/rules.ts')).toContain('  hours: number;');

  // The command line reaches the database, whose folder dev has held throughout.
  expect(await startNode([MAIN, 'doctor'], { cwd, env }).ended).toMatchObject({ status: 0 });
  expect(await dev.stop('SIGINT')).toMatchObject({ status: 0 });

  // To dev, this is now a game that it did not begin.
  rmSync(join(storage.dataDir, 'development.json'));
  edit('content/gifts.csv', ',12', ',1');
  dev = startNode([MAIN, 'dev'], { cwd, env });
  await dev.waitFor(/Left out content\/currencies\.csv, content\/gifts\.csv/);
  const rows = await fetch(`${RUNNING.exec((await dev.waitFor(RUNNING))[0])[1]}/content/tables/gifts`);
  expect(await rows.json()).toMatchObject([{ hours: 12 }]);
});
