import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

const STORAGE_KEY = 'castellan.timeZone';
const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const listeners = new Set<() => void>();
const forewarned = new Set<(zone: string) => void>();

export const ZONES = [...new Set([browserZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])];

function currentZone() {
  const saved = localStorage.getItem(STORAGE_KEY);
  return saved && ZONES.includes(saved) ? saved : browserZone;
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function setEntryZone(zone: string) {
  // One render each, so that the second input of a form sees what the first made of it.
  for (const listener of [...forewarned]) flushSync(() => listener(zone));
  localStorage.setItem(STORAGE_KEY, zone);
  for (const listener of listeners) listener();
}

/** The zone that times are typed in. All inputs share it, so a start and its end are never in different ones. */
export const useEntryZone = () => useSyncExternalStore(subscribe, currentZone);

/** Hears of a new zone while the old one is still in force. */
export function useZoneChange(listener: (zone: string) => void) {
  const latest = useEffectEvent(listener);
  useEffect(() => {
    const hear = (zone: string) => latest(zone);
    forewarned.add(hear);
    return () => void forewarned.delete(hear);
  }, []);
}
