import { addTime } from '../../../core/clock';
import type { MailAudienceKind, Prisma, Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { NumberRange } from '../../../graphql/connection';
import { withinNumbers, withinTimes } from '../../../graphql/page-in-database';
import { ACTIVITY_RESOLUTION, resolvePlayerNames } from '../../players/accounts';
import type { AudienceInput } from './input-types';

/** Its times are dates in a request and text once stored. */
type Range = { from?: Date | string | null; to?: Date | string | null } | null;
export interface AudienceFilter {
  registered?: Range;
  active?: Range;
  level?: NumberRange | null;
}

export interface Audience {
  kind: MailAudienceKind;
  accountIds: string[];
  unknownNames: string[];
  filter?: AudienceFilter;
}

const toDates = (range: Range | undefined) =>
  range && { from: range.from ? new Date(range.from) : null, to: range.to ? new Date(range.to) : null };

/** The accounts that exist at `sendAt` and meet the filter. */
export function whereMatching({ registered, active, level }: AudienceFilter, sendAt: Date): Prisma.AccountWhereInput {
  const played = toDates(active);
  // A period's end may lag behind the player's last request, and compensation should rather reach one too many.
  const endedAt = { gte: played?.from ? addTime(played.from, -ACTIVITY_RESOLUTION) : undefined };
  return {
    erasedAt: null,
    AND: [{ createdAt: { lte: sendAt } }, { createdAt: withinTimes(toDates(registered)) }],
    activePeriods: played ? { some: { startedAt: { lte: played.to ?? undefined }, endedAt } } : undefined,
    characters: level ? { some: { deletedAt: null, level: withinNumbers(level) } } : undefined,
  };
}

function parseFilter(filter: AudienceFilter): AudienceFilter {
  const given = Object.entries(filter as Record<string, Record<string, Date | number | null> | null>).filter(
    ([, range]) => Object.values(range ?? {}).some((end) => end !== null),
  );
  if (given.length === 0) throw invalidField('input.audience.filter', say('filterNeedsCondition'));
  for (const [name, range] of given) {
    const [low, high] = [range?.from ?? range?.min, range?.to ?? range?.max];
    if (Number(low ?? -Infinity) > Number(high ?? Infinity)) {
      throw invalidField(`input.audience.filter.${name}`, say('endsBeforeStart'), 'afterStart');
    }
  }
  return Object.fromEntries(given);
}

export async function resolveAudience(reader: Tx, input: AudienceInput): Promise<Audience> {
  const { everyone, players, filter, includeLaterSignUps } = input;
  if ([everyone, players, filter].filter(Boolean).length !== 1) {
    throw invalidField('input.audience', say('oneAudience'));
  }
  if (includeLaterSignUps && !everyone)
    throw invalidField('input.audience.includeLaterSignUps', say('onlyWithEveryone'));

  if (players) return { kind: 'PLAYERS', ...(await resolvePlayerNames(reader, players)) };
  const noNames = { accountIds: [], unknownNames: [] };
  return filter ? { kind: 'FILTER', filter: parseFilter(filter), ...noNames } : { kind: 'EVERYONE', ...noNames };
}

export async function countAudience(
  reader: Tx,
  { kind, accountIds, filter = {} }: Audience,
  sendAt: Date,
): Promise<number> {
  return kind === 'PLAYERS' ? accountIds.length : reader.account.count({ where: whereMatching(filter, sendAt) });
}
