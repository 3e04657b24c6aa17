import { SYSTEM } from '../../../../core/actor';
import { addTime, DAY, SECOND } from '../../../../core/clock';
import { runCommand, type Command } from '../../../../core/command';
import { isOnHold } from '../../../../core/hold';
import type { Services } from '../../../../core/services';
import { publishWhenDue } from './advance';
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
  if (await isOnHold(services)) return;
  for (const { id } of await dueChangeSets(services.db.client, services.clock.now())) {
    const invocation = { action: 'publishScheduled', actor: SYSTEM, audited: true, auditsFailure: false };
    await runCommand(services, invocation, (command) => publishIfStillDue(command, id));
  }
}

function watchRequests(services: Services): () => Promise<void> {
  let checkedStamp: string | undefined;
  return async () => {
    const { db, content } = services;
    const requests = await db.client.changeSet.findMany({ where: OPEN_IN_DRAFT });
    if (requests.length === 0) return;
    const draft = await content.draft();
    if (draft.stamp === checkedStamp) return;
    for (const request of requests) {
      if (!(await isOutdated({ tx: db.client }, draft, request))) continue;
      await runCommand(services, { action: 'closeOutdatedRequests', actor: SYSTEM, audited: false }, async (command) =>
        closeOutdatedRequests(command, await command.content.lockDraft(command)),
      );
    }
    checkedStamp = draft.stamp;
  };
}

/** One that became a release, for everyone or for testers, stays as long as that release does. */
function pruneChangeSets({ db, clock }: Services) {
  const closedAt = { lt: addTime(clock.now(), -KEPT_DAYS * DAY) };
  return db.client.changeSet.deleteMany({ where: { closedAt, releases: { none: {} } } });
}

export async function startScheduler(services: Services): Promise<void> {
  const { housekeeping, log } = services;
  housekeeping.add('scheduled releases', () => publishDue(services), SECOND);
  housekeeping.add('approval requests', watchRequests(services), 2 * SECOND);
  housekeeping.add('old change sets', () => pruneChangeSets(services));
  // Before the first request, so that nobody is served content whose time ran out while the server was down.
  await publishDue(services).catch((error: unknown) => log.error({ err: error }, 'A scheduled release failed'));
}
