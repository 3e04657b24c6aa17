import type { Command } from '../../../core/command';
import type { MaintenanceWindow, MinimumVersion } from '../../../core/database';
import type { Mirror } from '../../../core/mirror';
import type { Services } from '../../../core/services';

export interface GateRules {
  /** Those that had not ended when they were loaded, earliest first. */
  windows: MaintenanceWindow[];
  testers: Set<string>;
  minimums: Map<string, MinimumVersion>;
}

declare module '../../../core/events' {
  interface EventMap {
    gateChanged: null;
  }
}

declare module '../../../core/services' {
  interface Services {
    /** Set once the feature has started. */
    gateRules?: Mirror<GateRules>;
  }
}

export const whereUnended = (now: Date) => ({ OR: [{ endsAt: null }, { endsAt: { gt: now } }] });
export const whereOn = (now: Date) => ({ startsAt: { lte: now }, ...whereUnended(now) });

export const isOn = ({ startsAt, endsAt }: MaintenanceWindow, now: Date) =>
  startsAt <= now && (!endsAt || endsAt > now);

/** Of windows that overlap, the one that ends last. */
export function currentWindow({ windows }: Pick<GateRules, 'windows'>, now: Date): MaintenanceWindow | undefined {
  const endOf = ({ endsAt }: MaintenanceWindow) => endsAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return windows.filter((window) => isOn(window, now)).sort((a, b) => endOf(b) - endOf(a))[0];
}

export const upcomingWindows = ({ windows }: GateRules, now: Date) => windows.filter(({ startsAt }) => startsAt > now);

export async function loadGateRules({ db: { client }, clock }: Services): Promise<GateRules> {
  const [windows, testers, minimums] = await Promise.all([
    client.maintenanceWindow.findMany({ where: whereUnended(clock.now()), orderBy: { startsAt: 'asc' } }),
    client.maintenanceTester.findMany(),
    client.minimumVersion.findMany(),
  ]);
  return {
    windows,
    testers: new Set(testers.map(({ accountId }) => accountId)),
    minimums: new Map(minimums.map((minimum) => [minimum.platform, minimum])),
  };
}

/** Begins every change to the rules: changes take turns, and every process loads the result. */
export async function changeGate(command: Command): Promise<void> {
  await command.tx.exec`SELECT pg_advisory_xact_lock(hashtext('gate'))`;
  command.emit('gateChanged', null);
}
