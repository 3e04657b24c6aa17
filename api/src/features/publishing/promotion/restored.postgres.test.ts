import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../test/helpers/backup';
import { editor, level } from '../../../../test/helpers/content';
import { installation, promote } from '../../../../test/helpers/promotion';
import { startServer } from '../../../../test/harness';
import { createStorage } from '../../../../test/support/storage';
import { writeBackup } from '../../../core/backup';
import { systemClock } from '../../../core/clock';
import { loadConfig } from '../../../core/config';
import { reachServer, withOwnConnection } from '../../../core/database/server-access';
import { restoreBackup } from '../../operations/backups/restore';

test('staging that is restored from production’s backup is still staging, and promotes from that release', async () => {
  const production = await startServer(installation('Production', { env: { INSTALLATION_COLOR: 'red' } }));
  for (const number of [1, 2]) await editor(production.owner).create('level', level(number));
  await editor(production.owner).publish();
  const backup = join(await scratchFolder(), 'production.backup');
  const access = await reachServer(production.app.services.config.databaseUrl);
  await withOwnConnection(access, (session) => writeBackup(session, backup, { now: new Date() }));
  const { env } = await createStorage();
  await restoreBackup({ config: loadConfig(env), clock: systemClock, log: pino({ level: 'silent' }) }, backup);
  const staging = await startServer(installation('Staging', { env }));

  await editor(production.owner).update('level', 'level-1', { hint1: 'hotfix' });
  await editor(production.owner).publish();
  await editor(staging.owner).update('level', 'level-1', { hint2: 'staged' });
  await editor(staging.owner).remove('level', 'level-2');
  await editor(staging.owner).publish();
  expect(await promote(staging, production)).toMatchObject({ code: 0 });
  const { levels } = await production.owner.query('{ levels { nodes { hint1 hint2 } } }');
  expect(levels.nodes).toEqual([{ hint1: 'hotfix', hint2: 'staged' }]);

  const asStranger = async (server) => (await server.admin().query('{ installation { name color } }')).installation;
  expect([await asStranger(staging), await asStranger(production)]).toEqual([
    { name: 'Staging', color: 'gray' },
    { name: 'Production', color: 'red' },
  ]);
});
