import { Alert, formatTime, useLanguage } from '../../../../ui';
import { AttachmentTotals } from '../attachment-totals';
import { AudienceWords } from '../audience-words';
import { useNumber } from '../use-number';
import type { Review } from './documents';
import { useReviewText } from './messages';

export function ReviewSummary({ review: { input, preview, isScheduled } }: { review: Review }) {
  const t = useReviewText();
  const language = useLanguage();
  const { audience, sendAt, expiresAt } = input;
  const { recipientCount: count, isEstimate, earlierGift } = preview;
  const number = useNumber()(count);
  const lines = [
    ...preview.currencies.map((line) => ({ ...line, type: 'Currency' })),
    ...preview.items.map((line) => ({ ...line, type: 'Item' })),
  ];
  return (
    <div className="divide-y overflow-clip rounded-lg border">
      <div className="space-y-1 px-4 py-3">
        <p className="text-lg font-semibold">
          {t(isEstimate ? (count > 0 ? 'aboutRecipients' : 'fewRecipients') : 'recipients', { count, number })}
        </p>
        {!audience.players && <AudienceWords audience={audience} count={count} />}
        {isEstimate && <p className="text-muted">{t('estimated')}</p>}
        {audience.includeLaterSignUps && <p className="text-warning">{t('laterUncounted')}</p>}
        {isScheduled && !audience.players && <p className="text-muted">{t('mayChange')}</p>}
        {preview.held && <p className="text-warning">{t('onHold')}</p>}
        {isScheduled && sendAt ? (
          <p className="text-muted">{t('sendsAt', { time: formatTime(sendAt, language) })}</p>
        ) : (
          !preview.held && <p className="text-muted">{t('sendsNow')}</p>
        )}
        <p className="text-muted">
          {expiresAt ? t('expiresAt', { time: formatTime(expiresAt, language) }) : t('neverExpires')}
        </p>
        {earlierGift && (
          <Alert tone="warning">
            {t('earlierGift', { ...earlierGift, time: formatTime(earlierGift.sendAt, language) })}
          </Alert>
        )}
      </div>
      {lines.length > 0 ? (
        <AttachmentTotals lines={lines} totalLabel={t('total')} />
      ) : (
        <p className="px-4 py-3 text-muted">{t('noAttachments')}</p>
      )}
    </div>
  );
}
