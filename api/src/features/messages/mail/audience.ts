import { addTime } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { MailAudienceKind, Prisma } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { NumberRange } from '../../../graphql/connection';
import { withinNumbers, withinTimes } from '../../../graphql/page-in-database';
import { ACTIVITY_RESOLUTION, resolvePlayerNames } from '../../players/accounts';
import { estimateSize, firstMisfit, judgingIn, requireSegment, type Criteria } from '../../players/segments';
import type { AudienceInput } from './input-types';

/** Its times are dates in a request and text once stored. */
type Range = { from?: Date | string | null; to?: Date | string | null } | null;
export interface AudienceFilter {
  registered?: Range;
  active?: Range;
  level?: NumberRange | null;
}

/** A copy, so that no later edit or removal of the segment changes whom the mail is for. */
export type FrozenSegment = Criteria & { id: string; name: string };

export interface Audience {
  kind: MailAudienceKind;
  accountIds: string[];
  unknownNames: string[];
  filter?: AudienceFilter;
  segment?: FrozenSegment;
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

export type Counter = Pick<Command, 'tx' | 'content' | 'catalog' | 'now'>;

export async function resolveAudience(counter: Counter, input: AudienceInput): Promise<Audience> {
  const { everyone, players, filter, segmentId, includeLaterSignUps } = input;
  if ([everyone, players, filter, segmentId].filter(Boolean).length !== 1) {
    throw invalidField('input.audience', say('oneAudience'));
  }
  if (includeLaterSignUps && !everyone)
    throw invalidField('input.audience.includeLaterSignUps', say('onlyWithEveryone'));

  if (players) return { kind: 'PLAYERS', ...(await resolvePlayerNames(counter.tx, players)) };
  const noNames = { accountIds: [], unknownNames: [] };
  if (segmentId) {
    const [judging, path] = [judgingIn(counter), 'input.audience.segmentId'];
    const { id, name, match, conditions } = requireSegment(judging.content, path, segmentId);
    const misfit = firstMisfit(judging, conditions);
    if (misfit) throw invalidField(path, misfit);
    return { kind: 'SEGMENT', segment: { id, name, match, conditions }, ...noNames };
  }
  return filter ? { kind: 'FILTER', filter: parseFilter(filter), ...noNames } : { kind: 'EVERYONE', ...noNames };
}

/** In a large game a segment is counted in a sample, since each member costs several look-ups. */
export async function countAudience(
  counter: Counter,
  { kind, accountIds, filter = {}, segment }: Audience,
  sendAt: Date,
): Promise<{ count: number; isEstimate: boolean }> {
  const { tx } = counter;
  if (segment) {
    const { players, isExact } = await estimateSize(tx, judgingIn(counter), segment);
    return { count: players, isEstimate: !isExact };
  }
  const count =
    kind === 'PLAYERS' ? accountIds.length : await tx.account.count({ where: whereMatching(filter, sendAt) });
  return { count, isEstimate: false };
}
