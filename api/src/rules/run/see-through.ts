import type { Release } from '../../content';
import { SECOND } from '../../core/clock';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { inTimeOr } from '../../core/pace';
import type { Services } from '../../core/services';
import type { LockedPlayer } from '../../features/economy/player';
import type { Draws } from './draws';
import type { Execution } from './execution';

/** What a rule is run with. A `@public` one has only the time and the content. */
export interface Stage {
  release: Release;
  now: Date;
  player?: LockedPlayer;
  draws?: Draws;
}

/** Calls `work` within a command, which a throw undoes. */
export type Enter = (work: (stage: Stage) => Promise<unknown>) => Promise<unknown>;

/** Undoes the command, and so frees its batch, its lock and its connection. */
const LEAVE = new Error('The rule has left its command.');

async function isInTime(awaited: Promise<void>, deadline: number): Promise<boolean> {
  const left = deadline - performance.now();
  const settled = () => awaited.then(() => true);
  return left > 0 && inTimeOr(settled(), left, () => false);
}

/**
 * Runs a rule to its result. While it waits for anything but the player it is in no command. It goes on in a new one,
 * or starts again if what it had read has changed meanwhile.
 */
export async function seeThrough({ config, log }: Services, enter: Enter, begin: (stage: Stage) => Execution) {
  let execution: Execution | undefined;
  let begun: Stage | undefined;
  let deadline: number | undefined;
  const work = async (stage: Stage) => {
    if (!execution) [execution, begun] = [begin(stage), stage];
    // While it waited, another process may have used its numbers, or its player may have left a campaign.
    const holds = begun?.draws?.first === stage.draws?.first && begun?.release.key === stage.release.key;
    const progress = holds ? await execution.advance(stage.player) : 'outdated';
    if (typeof progress === 'object') {
      if (stage.player) begun?.draws?.keep(stage.player.command);
      return progress.result;
    }
    if (progress === 'outdated') {
      execution.drop();
      execution = undefined;
    }
    throw LEAVE;
  };
  try {
    for (;;) {
      try {
        return await enter(work);
      } catch (error) {
        if (error !== LEAVE) throw error;
      }
      deadline ??= performance.now() + config.ruleWait;
      if (await isInTime(execution?.stirs() ?? Promise.resolve(), deadline)) continue;
      const err = execution?.failure(`It was cut off after RULE_WAIT_SECONDS, which is ${config.ruleWait / SECOND}.`);
      if (err) log.error({ err }, err.message);
      throw new Refusal('UNAVAILABLE', say('ruleCutOff'), { retryAfterSeconds: 1 });
    }
  } catch (error) {
    execution?.drop();
    throw error;
  }
}
