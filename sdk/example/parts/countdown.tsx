import { useEffect } from 'react';
import { useNow } from '../state/use-now';
import { formatSeconds } from '../text';

const RETRY_INTERVAL = 2000;

/** Counts down by the server's clock. `onEnd` is to fetch the next time, and is repeated until that has come. */
export function Countdown({ to, onEnd }: { to: string; onEnd: () => Promise<unknown> }) {
  const seconds = Math.max(0, Math.ceil((Date.parse(to) - useNow()) / 1000));
  const isOver = seconds === 0;
  useEffect(() => {
    if (!isOver) return;
    const ask = () => void onEnd().catch(() => undefined);
    const timer = window.setInterval(ask, RETRY_INTERVAL);
    ask();
    return () => clearInterval(timer);
  }, [isOver, onEnd]);
  return <span className="countdown">{formatSeconds(seconds)}</span>;
}
