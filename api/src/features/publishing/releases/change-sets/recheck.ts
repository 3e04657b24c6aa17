import type { ContentProblem, Release } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { summarise } from '../../../../core/errors';
import { notifyTeam } from '../../../operations/webhooks';
import { holdsOf, OPEN, outlookOf, pathOf, updateChangeSet } from './change-set';

/** Tells the team once, however often the reasons change. */
export async function hold(command: Command, set: ChangeSet, holds: ContentProblem[]): Promise<ChangeSet> {
  if (set.state !== 'HELD') {
    const reasons = holds.map(({ message }) => message.en);
    const lead = set.campaignId
      ? `The campaign "${set.note}" is held, and nobody is served it.`
      : `The change set "${set.note}" is held and will not go live.`;
    const text = `${lead} ${summarise(reasons, ' ')}`;
    await notifyTeam(command, { kind: 'JOB_FAILED', text, path: pathOf(set) });
  }
  return updateChangeSet(command, set, { holds });
}

/**
 * Lays a change set over the live release: its testers or its campaign's players get the result, and a conflict holds
 * it. A hold ends with its cause, unless the set's time has passed meanwhile: going live late is then a person's decision.
 */
export async function recheck(command: Command, set: ChangeSet, live: Release): Promise<ChangeSet> {
  const { errors } = await outlookOf(command.tx, command, set, live, { errorsOnly: true });
  if (errors.length > 0) return updateChangeSet(command, await hold(command, set, errors), { fitsLive: false });
  const isOverdue = set.publishAt !== null && set.publishAt <= command.now;
  return updateChangeSet(command, set, { fitsLive: true, holds: isOverdue ? holdsOf(set) : [] });
}

/** After each release, so that the team hears of a conflict now and not when the set is due. */
export async function recheckChangeSets(command: Command, live: Release): Promise<void> {
  const sets = await command.tx.changeSet.findMany({
    where: { ...OPEN, inDraft: false },
    orderBy: { sequence: 'asc' },
  });
  for (const set of sets) await recheck(command, set, live);
}
