import { runSystemCommand } from '../../core/command';
import type { Tx } from '../../core/database';
import type { Services } from '../../core/services';
import { rollUp } from '../../features/live-ops/overview';
import { holdsOnlySample } from '../sample';
import { demoParts } from './parts';
import { simulate } from './simulate';

type Obstacle = 'alreadyThere' | 'hasPlayers' | 'hasContent';

/** An account's row outlives its erasure, so the demo never comes back. */
async function findObstacle(reader: Tx): Promise<Obstacle | undefined> {
  const first = await reader.account.findFirst({ select: { demo: true }, orderBy: { createdAt: 'asc' } });
  if (first) return first.demo ? 'alreadyThere' : 'hasPlayers';
  return (await holdsOnlySample(reader)) ? undefined : 'hasContent';
}

/** One transaction, so a crash leaves nothing behind and the next start begins again. */
export async function installDemo(
  services: Services,
  parts = demoParts(services.modules),
): Promise<Obstacle | 'installed'> {
  const known = await findObstacle(services.db.client);
  if (known) return known;

  const outcome = await runSystemCommand(services, 'installDemo', async (command) => {
    // Another process may be doing the same, or letting the first real player in.
    await command.tx.exec`LOCK TABLE "Account" IN SHARE ROW EXCLUSIVE MODE`;
    await command.content.lockDraft(command);
    const obstacle = await findObstacle(command.tx);
    const players = obstacle ? 0 : await simulate(command, services, parts);
    command.describe({ targetType: undefined, targetId: undefined, before: undefined, after: { players } });
    command.describe({ wasDoneAlready: obstacle === 'alreadyThere' });
    return obstacle ?? 'installed';
  });
  await rollUp(services);
  return outcome;
}
