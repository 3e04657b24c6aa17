import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { BackupResolver } from './admin.resolver';
import { backupTask } from './backup-task';
import { auditRestore } from './hold';
import { backupJobs, lastBackup } from './reporting';
import { downloadRoute } from './route';
import { oldRuns } from './runs';
import { backUpIfDue, failLostRuns } from './schedule';

export { BackupSummary } from './backup-task';
export { restoreBackup, type RestoreReport } from './restore';

export const backups: Feature = {
  adminResolvers: [BackupResolver],
  routes: [downloadRoute],
  background: [
    { name: 'backups', every: 2 * SECOND, run: backUpIfDue, jobs: backupJobs },
    { name: 'lost backups', run: (services) => failLostRuns(services) },
    oldRuns,
  ],
  attention: [lastBackup],
  tasks: { backup: backupTask },
  async start(services) {
    // No other process can be writing one on the embedded database.
    if (services.db.kind === 'embedded') await failLostRuns(services, 0);
    await auditRestore(services);
  },
};
