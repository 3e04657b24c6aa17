import { useEffect, useEffectEvent } from 'react';
import { asText, type Row } from '../../../../fields';
import { Alert, Card, Fact, Facts, formatTime, localeOf, Progress, useLanguage } from '../../../../ui';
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
        <Facts layout="figures">
          {counts.map(({ label, count }, at) => (
            <Fact key={label} label={label}>
              {number(count)}{' '}
              {at > 0 && reached > 0 && <span className="ml-1 text-sm font-normal text-muted">{shareOf(count)}</span>}
            </Fact>
          ))}
        </Facts>
        {mail.state === 'SENDING' && (
          <div className="border-t px-4 py-3">
            <Progress
              label={t('progress', { done: number(reached), planned: number(planned) })}
              value={reached}
              max={planned}
            />
          </div>
        )}
      </Card>
    </>
  );
}
