import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createStorage } from '../support/storage';
import { eventually } from '../support/wait';
import { expectContentServed, expectRetryable } from './outage-checks';
import { expectCleanDoctor, startProcess } from './server-process';
import { Workload } from './workload';

test(
  'a disk that fills up or fails gives a retryable error, loses nothing, and needs no restart',
  { timeout: 240_000 },
  async () => {
    const storage = await createStorage();
    const FAILING_DISK = join(storage.dataDir, 'failing');
    const nodeArgs = ['--import', new URL('failing-disk.mjs', import.meta.url).href];
    const server = await startProcess(storage, { nodeArgs, env: { FAILING_DISK } });
    const load = await Workload.prepare(server);

    for (const failure of ['writeSync ENOSPC', 'fsyncSync EIO']) {
      await load.runInto(() => writeFileSync(FAILING_DISK, failure));
      for (const { refusals } of load.lanes) expectRetryable(refusals.splice(0), /disk is full or failing/);
      expect(await server.readiness()).toBe(503);
      await expectContentServed(server, 1, [load.lanes[1].client.token]);

      rmSync(FAILING_DISK);
      await eventually(async () => expect(await server.readiness()).toBe(200));
      await load.expectNothingLostOrDoubled();
      await load.changePlayers();
    }
    await expectCleanDoctor(storage);

    await load.runInto(() => writeFileSync(FAILING_DISK, 'writeSync ENOSPC'));
    expect(await server.stop('SIGTERM')).toMatchObject({ status: 0 });
    await expect(startProcess(storage, { nodeArgs, env: { FAILING_DISK } })).rejects.toThrow(
      /data folder .* is full\.\n$/,
    );
  },
);
