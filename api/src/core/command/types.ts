import type { Actor } from '../actor';
import type { Account, Reader, Tx, Write } from '../database';
import type { Dice } from '../dice';
import type { EventMap } from '../events';
import type { JsonObject } from '../json';
import type { Scope } from '../services';
import type { Plan } from './batches';

/** What a command did, for its audit entry and its idempotency record. */
export interface Outcome {
  targetType?: string;
  targetId?: string;
  /** The player whom it concerns. */
  accountId?: string;
  /** The players whom it concerns without being about one alone. Their erasure takes only their names from it. */
  accountIds?: string[];
  before?: unknown;
  after?: unknown;
  /** What the caller was warned of, and went ahead despite. */
  acceptedWarnings?: string[];
  /** Currency or items changed hands, so its `requestId` is remembered for good. */
  movedValue?: boolean;
  /** Another process did the system's work first, so there is nothing to audit. */
  wasDoneAlready?: boolean;
  /** Who the caller turned out to be, when the command is a sign-in. */
  actor?: Actor;
}

/** One transaction that holds a change, its idempotency record and its audit entry. */
export interface Command extends Scope {
  /** For plain queries, which see the writes so far. A command that has a plan and uses it starts again alone. */
  tx: Tx;
  /** Asks the database once. The value does not follow `write`, so whoever writes changes the value too. */
  read: Reader;
  /** Travels with the commit. */
  write: (write: Write) => void;
  /** The account of the command's plan, when it was loaded for it. */
  locked: Account | undefined;
  /** For whoever first locks the player's own account. Starts the command again if it chose `release` too early. */
  confirmServed?: () => Promise<void>;
  now: Date;
  /** Draws the same each time that the command is run again. */
  random: Dice;
  actor: Actor;
  address: string | null;
  requestId: string | null;
  /** The facts that the caller says they were shown, for `requireAsShown`. */
  shown: JsonObject;
  describe(outcome: Outcome): void;
  /** Goes out to every process after the commit. */
  emit<Name extends keyof EventMap>(name: Name, payload: EventMap[Name]): void;
  afterCommit(callback: () => void): void;
}

export type Work<Result> = (command: Command) => Promise<Result>;

/** A deadlock or a failed batch runs `work` again, so it must have no effect outside the command. */
export type Run = <Result>(work: Work<Result>, plan?: Plan) => Promise<Result>;

/** A request to change something, from any door: GraphQL, HTTP, the command line or a job. */
export interface Invocation {
  action: string;
  actor: Actor;
  audited: boolean;
  /** False for work that is tried again by itself, whose failures would flood the audit log. */
  auditsFailure?: boolean;
  address?: string;
  /** When the caller has picked the release already. */
  scope?: Scope;
  /** Lets the command pick again, by what it reads of its player, and hears what it picked. */
  onServed?: (picked: Partial<Scope>) => void;
  /** With declared secrets already masked. */
  arguments?: Record<string, unknown>;
  /** What the audit log keeps of them, if that is less. */
  auditedArguments?: Record<string, unknown>;
  requestId?: string | null;
  /** Its arguments or its result hold a secret, so it cannot be replayed. */
  secret?: boolean;
  /** What is known of the target before the command runs. */
  target?: Outcome;
}
