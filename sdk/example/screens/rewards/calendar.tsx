import { Check } from 'lucide-react';
import type { Schema } from '../../../src/index';
import { Countdown } from '../../parts/countdown';
import { announceGain, BriefGoods } from '../../parts/goods';
import { game, reload, useWorld } from '../../state/game';
import { nameOf } from '../../state/lookup';
import type { CalendarStanding } from '../../state/results';
import { toast } from '../../state/toast';
import { useAction } from '../../state/use-action';
import { t } from './text';

export function Calendar({ calendar, standing }: { calendar: Schema.RewardCalendar; standing: CalendarStanding }) {
  const { character } = useWorld();
  const [act, isBusy] = useAction();
  const { calendarId, claimedDays, canClaim, nextClaimAt } = standing;

  async function claim() {
    const { reward, mailed } = await game.calendars.claim({ calendarId, characterId: character?.id });
    if (mailed) toast(t('mailed'));
    else announceGain(reward);
    await Promise.all([reload.wallet(), reload.calendars()]);
  }

  return (
    <section className="stack" aria-label={nameOf(calendar)}>
      <h2>{nameOf(calendar)}</h2>
      {calendar.counting === 'STREAK' && <p className="muted">{t('keepStreak')}</p>}
      <ul className="days">
        {calendar.days.map((reward, at) => (
          <li key={at} data-claimed={at < claimedDays} aria-current={canClaim && at === claimedDays}>
            <small className="row">
              {at < claimedDays && <Check />}
              {t('day', at + 1)}
            </small>
            <BriefGoods reward={reward} />
          </li>
        ))}
      </ul>
      <button className="button" disabled={!canClaim} aria-busy={isBusy} onClick={() => act(claim)}>
        {t(canClaim ? 'claimToday' : nextClaimAt ? 'nextGift' : 'allClaimed')}
        {nextClaimAt && <Countdown to={nextClaimAt} onEnd={reload.calendars} />}
      </button>
    </section>
  );
}
