import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildServer, MAIN, RUNNING, startNode } from './support/child';
import { freePort } from './support/free-port';
import { createStorage, type Storage } from './support/storage';

beforeAll(buildServer);

/** From the data folder, so that a developer's .env is not read. */
function start({ dataDir }: Storage, env = {}) {
  return startNode([MAIN, 'start'], {
    cwd: dataDir,
    env: { DATA_DIR: dataDir, PORT: '0', ...env },
  });
}

async function expectRefusal(server: ReturnType<typeof start>, sentence: RegExp) {
  const { status, output } = await server.ended;
  expect(output.trim().split('\n')).toEqual([expect.stringMatching(sentence)]);
  expect(status).toBe(1);
  return output;
}

test('a bad setting gets one sentence', async () => {
  await expectRefusal(start(await createStorage({ migrated: false }), { PORT: 'eighty' }), /PORT must be .* "eighty"/);
});

test('a database that is out of reach gets one sentence, without its password', async () => {
  const DATABASE_URL = `postgresql://game:hidden-word@127.0.0.1:${await freePort()}/game`;
  const server = start(await createStorage({ migrated: false }), { DATABASE_URL });
  expect(await expectRefusal(server, /Cannot connect to PostgreSQL/)).not.toContain('hidden-word');
});

test('a taken port gets one sentence', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void occupant.close());
  await once(occupant, 'listening');
  const PORT = String((occupant.address() as AddressInfo).port);

  await expectRefusal(start(await createStorage(), { PORT }), new RegExp(`${PORT}.* (in use|taken)`));
});

test('a data folder in use gets one sentence, and is free again once its server has stopped', async () => {
  const storage = await createStorage();
  const first = start(storage);
  const [, url] = await first.waitFor(RUNNING);

  await expectRefusal(start(storage), /is in use by another Castellan process/);
  expect((await fetch(`${url}/health/ready`)).status).toBe(200);
  expect(await first.stop('SIGTERM')).toMatchObject({ status: 0 });

  const second = start(storage);
  await second.waitFor(RUNNING);
  expect(await second.stop('SIGINT')).toMatchObject({ status: 0 });
});
