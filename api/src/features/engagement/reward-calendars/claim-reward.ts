import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { LockedPlayer } from '../../economy/player';
import { totalReward } from '../../economy/rewards';
import { payOrMail } from '../../messages/mail';
import { writeRecord } from '../../players/state';
import { gameDays } from '../../shared/settings';
import { RewardCalendar } from './reward-calendar';
import { isOpen, KIND, lastClaimOf, listStandings, standingOf, type Claim } from './standing';
import type { CalendarClaim } from './types';

export async function claimCalendarReward(player: LockedPlayer, calendarId: string): Promise<CalendarClaim> {
  const { command, accountId } = player;
  const { read, write, release, now } = command;
  const calendar = release.get(RewardCalendar, calendarId);
  if (!isOpen(calendar, now)) throw new Refusal('NOT_ALLOWED', say('calendarClosed'));

  const stored = await read(lastClaimOf(accountId, calendarId));
  const { claimedDays, canClaim, nextClaimAt } = standingOf(release, calendar, now, stored.row?.data as Claim);
  const due = calendar.days[claimedDays];
  if (!canClaim || !due) {
    throw new Refusal('CONFLICT', say(nextClaimAt ? 'calendarClaimedToday' : 'calendarFinished'), { nextClaimAt });
  }

  const days = gameDays(release);
  const { key: date, endsAt } = days.dayOf(now);
  const streakUntil = days.dayOf(endsAt).endsAt.toISOString();
  const claim: Claim = { calendarId, day: claimedDays + 1, claimedAt: now.toISOString(), date, streakUntil };
  const row = { id: calendarId, data: claim, revision: (stored.row?.revision ?? 0) + 1, updatedAt: now };
  write(writeRecord(accountId, KIND, row));
  // A rule may ask again within this command.
  Object.assign(stored, { row });

  const reward = totalReward(due);
  const { name, localizedName } = calendar;
  const why = { cause: 'CALENDAR_REWARD', subjectId: calendarId } as const;
  const mailed = await payOrMail(command, player, reward, why, [localizedName?.en ?? name, localizedName?.zh ?? name]);
  return { day: claim.day, reward, mailed, standing: standingOf(release, calendar, now, claim) };
}

/** For a studio's rule, which cannot catch a refusal. Gives the day that it paid. */
export async function claimIfDue(player: LockedPlayer, calendarId: string): Promise<number | null> {
  const { read, release, now } = player.command;
  const [standing] = await listStandings(read, release, player.accountId, now, [
    release.get(RewardCalendar, calendarId),
  ]);
  return standing?.canClaim ? (await claimCalendarReward(player, calendarId)).day : null;
}
