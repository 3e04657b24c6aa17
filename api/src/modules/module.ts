import type { NameClash, Seed } from '../content';
import type { PermissionSpec } from '../core/permissions';
import type { Translated } from '../core/text';
import type { CauseSpec } from '../hooks/causes';
import type { Feature } from '../hooks/feature';
import type { MetricSpec } from '../hooks/metrics';
import type { DemoPart } from './demo-part';

/** A game's rules, in one declaration. While it is off, it leaves both APIs and the console, and its data is kept. */
export interface Module {
  /** As the setting `MODULES` lists it. */
  name: string;
  label: Translated;
  /** Off unless `MODULES` lists it. */
  isOptIn?: boolean;
  /** The modules that it builds on. */
  needs?: string[];
  features: Feature[];
  permissions?: Record<string, PermissionSpec>;
  /** By the name that the ledger stores. */
  causes?: Record<string, CauseSpec>;
  /** What experiments can measure, by the name that they store. */
  metrics?: Record<string, MetricSpec>;
  sample?: {
    rows(): Seed;
    /** The example game is served while a row of this collection has one of the sample's pictures. */
    playedFrom?: string;
  };
  demo?: DemoPart;
}

/** A module or a feature that stays off because a studio's own type has one of its names. */
export interface Displaced {
  label: Translated;
  /** Its name in `MODULES`. A single feature has none. */
  module?: string;
  clash: NameClash;
}

declare module '../core/services' {
  interface Services {
    /** Those that are on. */
    modules: Module[];
    displaced: Displaced[];
  }
}
