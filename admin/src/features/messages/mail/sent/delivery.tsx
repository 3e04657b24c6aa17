import type { PartProps } from '../../../../console';
import { asText } from '../../../../fields';
import { Alert, Card, Fact, Facts, formatTime, localeOf, Progress, useLanguage } from '../../../../ui';
import { useMailText } from '../messages';
import { useNumber } from '../use-number';

/** How far a mail has got. */
export function Delivery({ record: mail }: PartProps) {
  const t = useMailText();
  const language = useLanguage();
  const number = useNumber();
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
      {mail.state === 'HELD' && <Alert tone="warning">{t('held')}</Alert>}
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
