import { useEffect, useState } from 'react';
import { game } from './game';

/** The server's time, for what runs out without an event. */
export function useNow(): number {
  const [now, setNow] = useState(() => game.now().getTime());
  useEffect(() => {
    const timer = setInterval(() => setNow(game.now().getTime()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}
