import type { MaintenanceWindow, Prisma } from '../../../core/database';
import type { Services } from '../../../core/services';
import type { PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { currentWindow, loadGateRules, upcomingWindows } from './gate-rules';

/** From the database, so that staff see their change whichever process answers. */
export async function readMaintenance(services: Services) {
  const rules = await loadGateRules(services);
  const now = services.clock.now();
  return { current: currentWindow(rules, now), scheduled: upcomingWindows(rules, now) };
}

export function listPastWindows({ db, clock }: Services, page: PageArgs) {
  return pageInDatabase<MaintenanceWindow, Prisma.MaintenanceWindowWhereInput>(page, {
    where: { endsAt: { lte: clock.now() } },
    order: { startsAt: 'time', id: 'text' },
    descending: true,
    find: (seek) => db.client.maintenanceWindow.findMany(seek),
    count: (capped) => db.client.maintenanceWindow.count(capped),
  });
}
