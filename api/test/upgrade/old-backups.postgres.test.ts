import { existsSync } from 'node:fs';
import { pino } from 'pino';
import { test } from 'vitest';
import { systemClock } from '../../src/core/clock';
import { loadConfig } from '../../src/core/config';
import { restoreBackup } from '../../src/features/backups/restore';
import { createStorage } from '../support/storage';
import { expectWhole, fixturePath, FIXTURES, openStoredGame } from './stored-game';

const withBackup = FIXTURES.filter((name) => existsSync(fixturePath(name, 'game.backup')));

test.each(withBackup)('a backup made at %s restores whole', async (name) => {
  const storage = await createStorage({ migrated: false });
  const context = { config: loadConfig(storage.env), clock: systemClock, log: pino({ level: 'silent' }) };
  await restoreBackup(context, fixturePath(name, 'game.backup'));

  const stored = await openStoredGame(name, storage);
  for (const { data } of stored.expected.readings) for (const key of data.apiKeys?.nodes ?? []) key.status = 'REVOKED';
  await expectWhole(stored);
});
