import { useEffect, useState } from 'react';
import { useWorld } from './game';

/** What only one screen shows. It is loaded again when `load` or the content changes. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const { tables, isOffline } = useWorld();
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (loaded) => isWanted && setValue(loaded),
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [load, tables, isOffline]);
  return value;
}
