import { DAY, MINUTE } from '../../../core/clock';
import type { Campaign } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { requireTimeZone } from '../../../core/time-zone';
import type { Schedule } from '../audiences';
import type { CampaignInput } from './input-types';

/** Who is served a campaign, and when. */
export type Terms = Schedule & Pick<Campaign, 'name' | 'segmentId' | 'exceptSegmentId' | 'percent'>;

/** For a caller's "now", which has passed by the time that it arrives. */
const CLOCK_TOLERANCE = MINUTE;

export function requireSchedule(
  { startsAt, endsAt, repeatsWeekly, repeatsUntil, timeZone }: Schedule,
  now: Date,
): void {
  requireTimeZone('input.timeZone', timeZone);
  if (repeatsUntil && !repeatsWeekly) throw invalidField('input.repeatsUntil', say('onlyWhenRepeating'));
  const [last, lastName] = repeatsWeekly ? [repeatsUntil, 'repeatsUntil'] : [endsAt, 'endsAt'];
  if (last && last <= now) throw invalidField(`input.${lastName}`, say('future'), 'future');
  for (const [name, time] of Object.entries({ endsAt, repeatsUntil }))
    if (time && time <= startsAt) throw invalidField(`input.${name}`, say('afterStart'), 'afterStart');
  if (!repeatsWeekly) return;
  if (!endsAt) throw invalidField('input.endsAt', say('neededToRepeat'));
  if (!timeZone) throw invalidField('input.timeZone', say('neededToRepeat'));
  if (endsAt.getTime() - startsAt.getTime() >= 7 * DAY) throw invalidField('input.endsAt', say('shorterThanWeek'));
}

export function termsOf(input: CampaignInput, now: Date): Terms {
  const terms = {
    name: input.name,
    segmentId: input.segmentId ?? null,
    exceptSegmentId: input.exceptSegmentId ?? null,
    percent: input.percent ?? 100,
    startsAt: input.startsAt ?? now,
    endsAt: input.endsAt ?? null,
    repeatsWeekly: input.repeatsWeekly ?? false,
    repeatsUntil: input.repeatsUntil ?? null,
    timeZone: input.timeZone ?? null,
  };
  if (terms.startsAt.getTime() < now.getTime() - CLOCK_TOLERANCE)
    throw invalidField('input.startsAt', say('campaignStartHasPassed'), 'future');
  if (terms.segmentId !== null && terms.segmentId === terms.exceptSegmentId)
    throw invalidField('input.exceptSegmentId', say('segmentExceptsItself'));
  requireSchedule(terms, now);
  return terms;
}
