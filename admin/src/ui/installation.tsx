import { useSyncExternalStore } from 'react';

/** Dark enough for white text, and the same in both themes. */
const COLORS = new Map(
  Object.entries({
    red: '#c62f38',
    orange: '#b4530a',
    green: '#15803d',
    blue: '#1d63d8',
    purple: '#7e3bd0',
    gray: '#565a68',
  }),
);

interface Installation {
  name: string;
  background?: string;
}

let current: Installation | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function setInstallation({ name, color }: { name: string | null; color: string }) {
  current = name ? { name, background: COLORS.get(color) } : undefined;
  for (const listener of listeners) listener();
}

/** Undefined unless the host has named this installation. */
export const useInstallation = () => useSyncExternalStore(subscribe, () => current);

export function InstallationBadge({ className = '' }: { className?: string }) {
  const installation = useInstallation();
  if (!installation) return null;
  return (
    <span
      data-testid="installation"
      title={installation.name}
      style={{ background: installation.background }}
      className={`inline-block h-6 max-w-48 truncate rounded-md px-2 align-middle text-xs/6 font-semibold text-white ${className}`}
    >
      {installation.name}
    </span>
  );
}

/** A line along the top of the window, which no dialog dims. */
export function InstallationStripe() {
  const installation = useInstallation();
  if (!installation) return null;
  return (
    <div
      style={{ background: installation.background }}
      className="pointer-events-none fixed inset-x-0 top-0 z-60 h-1"
    />
  );
}
