import { StartupError } from '../core/errors';
import { CORE_PERMISSIONS, type Permission } from '../core/permissions';
import type { Catalog } from '../core/services';
import { CORE_CAUSES } from '../features/economy/wallet';
import { CORE_METRICS } from '../features/live-ops/experiments';
import type { Feature } from '../hooks/feature';
import type { Module } from './module';

const CORE: Pick<Module, 'name' | 'permissions' | 'causes' | 'metrics'> = {
  name: 'Castellan',
  permissions: CORE_PERMISSIONS,
  causes: CORE_CAUSES,
  metrics: CORE_METRICS,
};

const RESERVED = ['owner', 'signedIn', 'OTHER'];

/** Names are stored in roles, experiments and the ledger, so each may have only one meaning, whichever modules are on. */
function gather<Spec>(
  known: Module[],
  on: Module[],
  specsOf: (module: typeof CORE) => Record<string, Spec> | undefined,
) {
  const gathered = new Map<string, Spec & { isOffered: boolean }>();
  for (const module of [CORE, ...known]) {
    for (const [name, spec] of Object.entries(specsOf(module) ?? {})) {
      if (gathered.has(name) || RESERVED.includes(name)) {
        throw new StartupError(`The module ${module.name} declares "${name}", which is taken.`);
      }
      gathered.set(name, { ...spec, isOffered: module === CORE || on.some((other) => other === module) });
    }
  }
  return [...gathered];
}

export function catalogOf(features: Feature[], known: Module[], on: Module[]): Catalog {
  return {
    permissions: gather(known, on, ({ permissions }) => permissions).map(([id, spec]) => ({
      ...spec,
      id: id as Permission,
    })),
    causes: Object.fromEntries(gather(known, on, ({ causes }) => causes)),
    metrics: Object.fromEntries(gather(known, on, ({ metrics }) => metrics)),
    reactions: features.flatMap((feature) => feature.on ?? []),
    playerLinks: features.flatMap((feature) => feature.playerLinks ?? []),
    traits: features.flatMap((feature) => feature.traits ?? []),
  };
}
