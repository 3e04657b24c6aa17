import { useEffect, useEffectEvent } from 'react';
import { asText, type Row } from '../../../../fields';
import { Alert, Card, formatTime, localeOf, useLanguage } from '../../../../ui';
import { useMailText } from '../messages';
import { useNumber } from '../use-number';

const REFRESH_MS: Record<string, number> = { SENDING: 1000, SCHEDULED: 5000 };

/** How far a mail has got. It keeps itself current until the mail is delivered. */
export function Delivery({ mail, reload }: { mail: Row; reload: () => Promise<unknown> }) {
  const t = useMailText();
  const language = useLanguage();
  const number = useNumber();
  const every = REFRESH_MS[asText(mail.state)];
  // A refresh that fails leaves the last figures up, and the next one tries again.
  const refresh = useEffectEvent(() => void reload().catch(() => undefined));
  useEffect(() => {
    const timer = every && setInterval(refresh, every);
    return () => clearInterval(timer);
  }, [every]);

  const reached = Number(mail.recipientCount);
  const planned = Math.max(Number(mail.plannedCount), reached);
  const timeOf = (value: unknown) => ({ time: formatTime(asText(value), language) });
  const shareOf = (count: unknown) =>
    (Number(count) / reached).toLocaleString(localeOf(language), { style: 'percent' });
  const counts = [
    { label: t('reached'), count: reached },
    { label: t('read'), count: mail.readCount },
    ...(mail.reward ? [{ label: t('claimed'), count: mail.claimedCount }] : []),
  ];
  if (mail.state === 'SCHEDULED') return <Alert tone="accent">{t('scheduledFor', timeOf(mail.sendAt))}</Alert>;
  return (
    <>
      {mail.state === 'RECALLED' && <Alert tone="neutral">{t('recalledOn', timeOf(mail.recalledAt))}</Alert>}
      <Card flush>
        <dl className="flex divide-x">
          {counts.map(({ label, count }, at) => (
            <div key={label} className="min-w-0 flex-1 px-4 py-3">
              <dt className="text-muted">{label}</dt>
              <dd className="text-xl font-semibold tabular-nums">
                {number(count)}{' '}
                {at > 0 && reached > 0 && <span className="ml-1 text-sm font-normal text-muted">{shareOf(count)}</span>}
              </dd>
            </div>
          ))}
        </dl>
        {mail.state === 'SENDING' && (
          <div className="space-y-2 border-t px-4 py-3">
            <div
              role="progressbar"
              aria-label={t('delivery')}
              aria-valuenow={reached}
              aria-valuemax={planned}
              className="h-1.5 overflow-clip rounded-full bg-hover"
            >
              <div
                className="h-full bg-primary transition-[width]"
                style={{ width: `${(100 * reached) / (planned || 1)}%` }}
              />
            </div>
            <p className="text-muted">{t('progress', { done: number(reached), planned: number(planned) })}</p>
          </div>
        )}
      </Card>
    </>
  );
}
