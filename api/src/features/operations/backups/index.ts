import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { BackupResolver } from './admin.resolver';
import { backupTask } from './backup-task';
import { auditRestore } from './hold';
import { backupJobs, lastBackup } from './reporting';
import { pruneRuns } from './runs';
import { backUpIfDue, failLostRuns } from './schedule';

export { BackupSummary } from './backup-task';
export { downloadBackup } from './download';
export { restoreBackup, type RestoreReport } from './restore';

export const backups: Feature = {
  adminResolvers: [BackupResolver],
  jobs: [backupJobs],
  attention: [lastBackup],
  tasks: { backup: backupTask },
  async start(services) {
    // No other process can be writing one on the embedded database.
    if (services.db.kind === 'embedded') await failLostRuns(services, 0);
    services.housekeeping.add('lost backups', () => failLostRuns(services));
    services.housekeeping.add('backups', (stopping) => backUpIfDue(services, stopping), 2 * SECOND);
    services.housekeeping.add('old backup runs', () => pruneRuns(services));
    await auditRestore(services);
  },
};
