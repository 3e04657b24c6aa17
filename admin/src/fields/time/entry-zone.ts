import { useSyncExternalStore } from 'react';

const STORAGE_KEY = 'castellan.timeZone';
const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const listeners = new Set<() => void>();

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
  localStorage.setItem(STORAGE_KEY, zone);
  for (const listener of listeners) listener();
}

/** The zone that times are typed in. All inputs share it, so a start and its end are never in different ones. */
export const useEntryZone = () => useSyncExternalStore(subscribe, currentZone);
