import type { ClassType } from 'type-graphql';
import type { ReleaseHook, RowClass, Seed, TimedPublishCheck } from '../content';
import type { Actor } from '../core/actor';
import type { Command } from '../core/command';
import type { ModuleName } from '../core/config';
import type { Character, Prisma, Tx } from '../core/database';
import type { Permission } from '../core/permissions';
import type { Services } from '../core/services';
import type { Task } from '../core/tasks';
import type { Translated } from '../graphql/directives/decorators';
import type { CalendarSource } from './calendar-source';
import type { JobSource } from './job-source';

export type { Job, JobQuery, JobSource, JobState } from './job-source';

/** The names and addresses of a player who is being erased. */
export interface Mentions {
  /** A Prisma condition for the rows whose text in this column may hold one. */
  in(column: string): { OR: object[] };
  remove: (text: string) => string;
}

/** What a feature stores about a player. It is exported and erased even while its module is off. */
export interface PlayerData {
  /** Sections of the export, by name. */
  export(reader: Tx, accountId: string): Promise<Record<string, unknown>>;
  /** Removes personal data and free text. The account is locked. */
  erase?(command: Command, accountId: string, mentions: Mentions): Promise<unknown>;
  /** Lets go of one account's characters, which are about to be deleted or erased. The account is locked. */
  retireCharacters?(command: Command, characters: Character[]): Promise<unknown>;
}

/** A feature's share of `playerSnapshot`: a query for one JSON value, which arrives as a `Value`. */
export interface SnapshotPart<Value = unknown> {
  name: string;
  /** `accountId` is a value or a column. */
  select: (accountId: string | Prisma.Sql) => Prisma.Sql;
  /** Never set; it carries the type. */
  value?: Value;
}

/** Something that `castellan doctor` verifies. */
export interface HealthCheck {
  name: string;
  problems(reader: Tx): AsyncIterable<string>;
}

/** One line at the top of the overview. */
export interface Concern {
  severity: 'INFO' | 'WARNING' | 'DANGER';
  /** A whole phrase, with the count in it. */
  text: Translated;
  /** The console's page for it, below /admin. */
  path: string;
  count?: number;
  /** Shown after the text as an age, such as "3 days ago". */
  since?: Date;
}

/** Something that may need the team's attention. It is asked every few seconds while an overview is open. */
export interface AttentionCheck {
  /** Stable, for scripts, such as `failedEmail`. */
  kind: string;
  permission: Permission;
  /** Null while all is well. */
  find(services: Services, actor: Actor): Promise<Concern | null>;
}

/** Work that waits after a restore, because its housekeeping task is wrapped in `unlessHeld`. */
export interface OutgoingWork {
  label: Translated;
  /** Whether or not it is due yet. */
  countWaiting(reader: Tx): Promise<number>;
}

declare module '../core/services' {
  interface Services {
    /** Those that are switched on. */
    features: Feature[];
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
  publishChecks?: TimedPublishCheck[];
  afterRelease?: ReleaseHook;
  calendar?: CalendarSource;
  adminResolvers?: ClassType[];
  gameResolvers?: ClassType[];
  playerData?: PlayerData;
  snapshotPart?: SnapshotPart;
  healthChecks?: HealthCheck[];
  attention?: AttentionCheck[];
  jobs?: JobSource[];
  outgoing?: OutgoingWork;
  /** By the name that the command line gives to `runTask`. A task cannot count on `start` having run. */
  tasks?: Record<string, Task>;
  /** Runs once the live release is loaded, before any request. */
  start?(services: Services): Promise<void> | void;
}
