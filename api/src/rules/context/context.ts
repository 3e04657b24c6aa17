import { Refusal } from '../../core/errors';
import { toJson } from '../../core/json';
import type { Keys } from '../../core/keys';
import type { Logger } from '../../core/log';
import { labelled } from '../../core/messages';
import type { Cause } from '../../features/economy/wallet';
import { gameDays, type Period } from '../../features/shared/settings';
import type { PublicContext } from '../public';
import type { Execution } from '../run/execution';
import type { Stage } from '../run/see-through';
import { contentOf } from './content';
import { playerOf, playerViewOf } from './player';
import { translated } from './values';

interface Setting extends Stage {
  name: string;
  why: Cause;
  log: Logger;
  keys: Keys;
}

function refusalOf(message: unknown, details: unknown): unknown {
  try {
    const said = labelled(translated('A refusal', message));
    return new Refusal('NOT_ALLOWED', said, details === undefined ? {} : { details: toJson(details) });
  } catch (error) {
    return error;
  }
}

/** A rule could change a date that others share. */
const copyOf = ({ key, startsAt, endsAt }: Period): Period => ({
  key,
  startsAt: new Date(startsAt),
  endsAt: new Date(endsAt),
});

/** A rule's first argument. Only a command has draws, so a stage without them is one that can only be read. */
export function contextOf(
  execution: Execution,
  { name, release, now, player, draws, why, log, keys }: Setting,
): object {
  const days = gameDays(release);
  const context: PublicContext = {
    content: contentOf(release),
    now: new Date(now),
    today: copyOf(days.dayOf(now)),
    thisWeek: copyOf(days.weekOf(now)),
    refuse(message, details) {
      const refusal = refusalOf(message, details);
      execution.fail(refusal);
      throw refusal;
    },
    log: (message, details) => log.info({ rule: name, details }, '%s', message),
  };
  if (!player) return context;
  const caller = { execution, accountId: player.accountId, states: release.model.states };
  return draws
    ? { ...context, random: draws.random, player: playerOf(caller, why, keys) }
    : { ...context, player: playerViewOf(caller) };
}
