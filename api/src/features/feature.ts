import type { ClassType } from 'type-graphql';
import type { PublishCheck, RowClass, Seed } from '../content';
import type { Command } from '../core/command';
import type { ModuleName } from '../core/config';
import type { Tx } from '../core/database';
import type { Services } from '../core/services';
import type { Task } from '../core/tasks';

/** The names and addresses of a player who is being erased. */
export interface Mentions {
  /** For Prisma's `contains`, to find text that may hold one. */
  fragments: string[];
  remove: (text: string) => string;
}

/** What a feature stores about a player. It is exported and erased even while its module is off. */
export interface PlayerData {
  /** Sections of the export, by name. */
  export(reader: Tx, accountId: string): Promise<Record<string, unknown>>;
  /** Removes personal data and free text. The account is locked. */
  erase?(command: Command, accountId: string, mentions: Mentions): Promise<unknown>;
}

declare module '../core/services' {
  interface Services {
    playerData: PlayerData[];
  }
}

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
  playerData?: PlayerData;
  /** By the name that the command line gives to `runTask`. A task cannot count on `start` having run. */
  tasks?: Record<string, Task>;
  /** Runs once the live release is loaded, before any request. */
  start?(services: Services): Promise<void> | void;
}
