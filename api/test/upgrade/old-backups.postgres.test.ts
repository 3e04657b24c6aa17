import { pino } from 'pino';
import { expect, test } from 'vitest';
import { systemClock } from '../../src/core/clock';
import { loadConfig } from '../../src/core/config';
import { restoreBackup } from '../../src/features/operations/backups/restore';
import { createStorage } from '../support/storage';
import { expectEmailsToGoOut, expectWhole, fixturePath, FIXTURES, openStoredGame } from './stored-game';

test.each(FIXTURES)('a backup made at %s restores whole', async (name) => {
  const storage = await createStorage({ migrated: false });
  const context = { config: loadConfig(storage.env), clock: systemClock, log: pino({ level: 'silent' }) };
  const report = await restoreBackup(context, fixturePath(name, 'game.backup'));
  expect(report.leftOut).toEqual([]);

  const stored = await openStoredGame(name, storage);
  for (const { data } of stored.expected.readings) for (const key of data.apiKeys?.nodes ?? []) key.status = 'REVOKED';
  const owner = await expectWhole(stored);

  await stored.server.app.services.housekeeping.runAll();
  expect(stored.mailbox.received).toEqual([]);
  await owner.query('mutation { releaseHeldJobs(reason: "Checked") }');
  await expectEmailsToGoOut(stored);
});
