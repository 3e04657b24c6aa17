import type { Types } from '../../../console';
import { Alert, formatTime, Time, useLanguage } from '../../../ui';
import { useReshapeText } from './messages';

export type Use = Pick<Types['OldField'], 'since' | 'lastAskedAt' | 'lastSentAt'>;

export function LastUse({ since, lastAskedAt, lastSentAt }: Use) {
  const t = useReshapeText();
  const language = useLanguage();
  const notAsked = since ? t('notAsked', { time: formatTime(since, language) }) : t('never');
  return (
    <>
      <p>{lastAskedAt ? <Time value={lastAskedAt} compact /> : notAsked}</p>
      {lastSentAt && (
        <p className="text-xs text-muted" title={t('sentHelp')}>
          {t('sentWhole')} <Time value={lastSentAt} compact />
        </p>
      )}
    </>
  );
}

const RECENT_MS = 30 * 24 * 3600 * 1000;
const isRecent = (time?: string | null) => !!time && Date.now() - Date.parse(time) < RECENT_MS;

/** In the dialog, which asks again, since the page behind it may be old. */
export function UseBeforeRetiring({ answer }: { answer: Use }) {
  const t = useReshapeText();
  return (
    <>
      <p className="font-semibold">{t('lastAsked')}</p>
      <LastUse {...answer} />
      {isRecent(answer.lastAskedAt) ? (
        <Alert tone="warning">{t('stillAsked')}</Alert>
      ) : (
        isRecent(answer.lastSentAt) && <p className="text-muted">{t('sentHelp')}</p>
      )}
    </>
  );
}
