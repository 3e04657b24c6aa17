import { SYSTEM } from '../../../../core/actor';
import { isOnHold, type BackgroundWork, type Retention } from '../../../../core/background';
import { DAY, SECOND } from '../../../../core/clock';
import { runCommand, type Command } from '../../../../core/command';
import { Prisma } from '../../../../core/database';
import type { Services } from '../../../../core/services';
import { publishWhenDue } from './advance';
import { scheduledReleases } from './attention';
import { dueChangeSets } from './foresee';
import { closeOutdatedRequests, isOutdated, OPEN_IN_DRAFT } from './outdated';

const KEPT_DAYS = 365;

/** Another process may have come first, or someone may have changed the plan. */
async function publishIfStillDue(command: Command, id: string): Promise<void> {
  await command.content.lockDraft(command);
  const [first] = await dueChangeSets(command.tx, command.now);
  if (first?.id === id) await publishWhenDue(command, id);
  else command.describe({ wasDoneAlready: true });
}

/** In the order of their times, also when a stopped server has missed several. */
async function publishDue(services: Services): Promise<void> {
  for (const { id } of await dueChangeSets(services.db.client, services.clock.now())) {
    const invocation = { action: 'publishScheduled', actor: SYSTEM, audited: true, auditsFailure: false };
    await runCommand(services, invocation, (command) => publishIfStillDue(command, id));
  }
}

/** The draft that each process last compared the open requests with. */
const checkedStamps = new WeakMap<Services, string>();

async function closeRequestsIfOutdated(services: Services): Promise<void> {
  const { db, content } = services;
  const requests = await db.client.changeSet.findMany({ where: OPEN_IN_DRAFT });
  if (requests.length === 0) return;
  const draft = await content.draft();
  if (draft.stamp === checkedStamps.get(services)) return;
  for (const request of requests) {
    if (!(await isOutdated({ tx: db.client }, draft, request))) continue;
    await runCommand(services, { action: 'closeOutdatedRequests', actor: SYSTEM, audited: false }, async (command) =>
      closeOutdatedRequests(command, await command.content.lockDraft(command)),
    );
  }
  checkedStamps.set(services, draft.stamp);
}

/** One that became a release or an overlay stays, since records name it. */
const oldChangeSets: Retention = {
  name: 'old change sets',
  table: 'ChangeSet',
  keptFor: KEPT_DAYS * DAY,
  since: (cutoff) =>
    Prisma.sql`"closedAt" < ${cutoff} AND NOT "wasOverlay"
      AND NOT EXISTS (SELECT FROM "Release" WHERE "changeSetId" = "ChangeSet".id)`,
};

export const changeSetWork: BackgroundWork[] = [
  {
    name: 'scheduled releases',
    every: SECOND,
    run: publishDue,
    jobs: scheduledReleases,
    outgoing: {
      label: ['Scheduled releases', '定时发布'],
      path: '/change-sets',
      countWaiting: (reader) => reader.changeSet.count({ where: { state: 'SCHEDULED', closedAt: null } }),
    },
  },
  { name: 'approval requests', every: 2 * SECOND, run: closeRequestsIfOutdated },
  oldChangeSets,
];

/** Before the first request, so that nobody is served content whose time ran out while the server was down. */
export async function publishMissed(services: Services): Promise<void> {
  if (await isOnHold(services)) return;
  await publishDue(services).catch((error: unknown) =>
    services.log.error({ err: error }, 'A scheduled release failed'),
  );
}
