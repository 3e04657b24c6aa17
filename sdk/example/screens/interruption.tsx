import { Ban, DoorOpen, Download, LogOut, MonitorSmartphone, WifiOff, Wrench } from 'lucide-react';
import { useEffect } from 'react';
import { Notice } from '../parts/basics';
import { game, type Interruption } from '../state/game';
import { enter } from '../state/lifecycle';
import { useAction } from '../state/use-action';
import { formatTime, t } from '../text';

const LOOKS = {
  KICKED: [DoorOpen, 'signInAgain'],
  BANNED: [Ban, 'tryAgain'],
  SIGNED_OUT: [LogOut, 'signInAgain'],
  REPLACED: [MonitorSmartphone, 'playHere'],
  MAINTENANCE: [Wrench, 'tryAgain'],
  CLIENT_TOO_OLD: [Download, 'tryAgain'],
  UNREACHABLE: [WifiOff, 'tryAgain'],
} as const;

const POLL_INTERVAL = 5000;

async function enterIfOpen(): Promise<void> {
  const status = await game.status().catch(() => undefined);
  if (status && (!status.maintenance || status.isTester)) await enter();
}

export function InterruptionScreen({ kind, title, reason, until, supportCode }: Interruption) {
  const [act, isBusy] = useAction();
  const [icon, action] = LOOKS[kind];
  const passes = kind === 'MAINTENANCE' || kind === 'UNREACHABLE';
  useEffect(() => {
    if (!passes) return;
    const timer = window.setInterval(() => void enterIfOpen(), POLL_INTERVAL);
    return () => clearInterval(timer);
  }, [passes]);

  return (
    <main aria-live="assertive">
      <Notice icon={icon} title={title ?? t(kind)}>
        {reason && <p className="card prose">{reason}</p>}
        {kind === 'BANNED' && <p>{until ? t('bannedUntil', formatTime(until)) : t('bannedForGood')}</p>}
        {supportCode && (
          <p>
            {t('supportCode')} <code>{supportCode}</code>
          </p>
        )}
        {kind === 'MAINTENANCE' && until && <p>{t('backAt', formatTime(until))}</p>}
        {passes && <p>{t('opensItself')}</p>}
        <button
          className="button"
          aria-busy={isBusy}
          onClick={() => (kind === 'CLIENT_TOO_OLD' ? location.reload() : act(enter))}
        >
          {t(action)}
        </button>
      </Notice>
    </main>
  );
}
