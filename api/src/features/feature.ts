import type { ClassType } from 'type-graphql';
import type { PublishCheck, RowClass, Seed } from '../content';
import type { ModuleName } from '../core/config';
import type { Services } from '../core/services';

/** Everything that a feature adds to the app. */
export interface Feature {
  /** While this module is off, the feature is left out and its data is kept. */
  module?: ModuleName;
  collections?: RowClass[];
  /** Rows of a fresh install's first release. */
  seed?: Seed;
  publishChecks?: PublishCheck[];
  adminResolvers?: ClassType[];
  gameResolvers?: ClassType[];
  /** Runs once the live release is loaded, before any request. */
  start?(services: Services): Promise<void> | void;
}
