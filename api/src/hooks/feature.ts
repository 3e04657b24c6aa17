import type { ClassType } from 'type-graphql';
import type { ContentModel, PublishCheck, RowClass } from '../content';
import type { Actor } from '../core/actor';
import type { BackgroundWork, HeldWork, Retention } from '../core/background';
import type { Command, PlayerLinks, Reactions } from '../core/command';
import type { Character, Prisma, Tx } from '../core/database';
import type { Permission } from '../core/permissions';
import type { Catalog, Services } from '../core/services';
import type { Task } from '../core/tasks';
import type { Translated } from '../graphql/directives/decorators';
import type { SchemaPart } from '../graphql/schema-parts';
import type { Files, Route, SocketDoor } from '../routing';
import type { CalendarSource } from './calendar-source';
import type { TraitSource } from './trait';

/** The names and addresses of a player who is being erased. */
export interface Mentions {
  /** A Prisma condition for the rows whose text in this column may hold one. */
  in(column: string): { OR: object[] };
  /** The same in SQL, for any value that can be read as text, such as JSON. */
  within(value: Prisma.Sql): Prisma.Sql;
  remove: (text: string) => string;
  /** For text that was written for many, where a name that could be a word counts only if it is marked as a name. */
  removeEvident: (text: string) => string;
}

/** What a feature stores about a player. It is exported and erased even while its module is off. */
export interface PlayerData {
  /** Sections of the export, by name. */
  export(reader: Tx, accountId: string): Promise<Record<string, unknown>>;
  /** Removes personal data and free text. The account is locked. */
  erase?(command: Command, accountId: string, mentions: Mentions): Promise<unknown>;
  /** Lets go of one account's characters, which are about to be deleted or erased. The account is locked. */
  retireCharacters?(command: Command, characters: Character[]): Promise<unknown>;
  /** Left out while its module is off. */
  snapshot?: SnapshotPart;
  /** Unlike `background`, it is applied while its module is off too. */
  retention?: Retention[];
  check?: HealthCheck;
  /** By the kind of fact that a trigger on its records puts in `RollUpQueue`. */
  totals?: Record<string, Totals>;
}

/** A feature's share of `playerSnapshot`: a query for one JSON value, which arrives as a `Value`. */
export interface SnapshotPart<Value = unknown> {
  name: string;
  /** `accountId` is a value or a column. */
  select: (accountId: string | Prisma.Sql) => Prisma.Sql;
  /** Never set; it carries the type. */
  value?: Value;
}

/** A table of sums that queued facts are added to. A fact's data names the same columns; `day` is filled in. */
export interface Totals {
  table: Prisma.ModelName;
  /** Column names with their SQL types. */
  keys: Record<string, string>;
  sums: string[];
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

declare module '../core/services' {
  interface Services {
    /** Those that are switched on. */
    features: Feature[];
    playerData: PlayerData[];
  }
}

/** A `PublishCheck`, which may also ask what the features have declared. */
export type FeatureCheck = (proposal: Parameters<PublishCheck>[0], catalog: Catalog) => ReturnType<PublishCheck>;

/** Everything that a feature adds to the app. */
export interface Feature {
  /**
   * Lets it stay off when a studio already has a table by one of its names, and names it to that studio. A feature
   * that brings new names to an installation needs one, and nothing may count on such a feature being on.
   */
  label?: Translated;
  /** It stays off with any of these, so it may add fields to their tables. */
  needs?: Feature[];
  collections?: RowClass[];
  publishChecks?: FeatureCheck[];
  adminResolvers?: ClassType[];
  gameResolvers?: ClassType[];
  /** Types and operations that follow from the studio's declarations. */
  generated?(api: 'admin' | 'game', model: ContentModel): SchemaPart;
  routes?: (Route | Files)[];
  sockets?: SocketDoor[];
  on?: Reactions;
  background?: BackgroundWork[];
  /** What is no chore, and asks `isOnHold` itself. */
  held?: HeldWork;
  playerData?: PlayerData;
  playerLinks?: PlayerLinks;
  /** What segments can ask about a player. */
  traits?: TraitSource;
  attention?: AttentionCheck[];
  calendar?: CalendarSource;
  /** By the name that the command line gives to `runTask`. A task cannot count on `start` having run. */
  tasks?: Record<string, Task>;
  /** Runs once the live release is loaded, before any request. */
  start?(services: Services): Promise<void> | void;
  /** Runs when the server stops, while the database is still open. */
  stop?(services: Services): Promise<void>;
}
