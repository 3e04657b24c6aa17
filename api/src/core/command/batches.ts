import {
  isUnavailable,
  readerOver,
  statementsOf,
  txAfter,
  wasRolledBack,
  type Account,
  type Database,
  type Read,
  type Reader,
  type Tx,
  type Write,
} from '../database';
import { BUSY } from '../load';
import { Memory } from './memory';

/** Lets a command about one player share its round trips and its commit with those of others. */
export interface Plan {
  accountId: string;
  /** Loaded together with the account's lock. Any other read costs a round trip. */
  reads: Read[];
}

/** What a command decides with. */
export interface Desk {
  tx: Tx;
  memory: Memory;
  locked?: Account;
}

/** Nothing of the command was stored, and it needs a transaction of its own. */
export const ALONE = Symbol('alone');

interface Member extends Plan {
  decide(desk: Desk): Promise<unknown>;
  since: number;
  settle(verdict: Verdict): void;
}

type Verdict = { result: unknown; writes?: Write[] } | { error: unknown; writes?: never };

const MOST_MEMBERS = 100;
/** Fewer than this are not worth splitting. */
const FEW_MEMBERS = 8;
/** One loads while the other waits for the disk. More would only make each smaller. */
const AT_ONCE = 2;

/**
 * No batch waits long for a row that somebody else holds. Its statements take arrays, for which PostgreSQL would
 * otherwise make a new plan each time.
 */
const tune = (tx: Tx) => tx.exec`
  SELECT set_config('lock_timeout', '500ms', true), set_config('plan_cache_mode', 'force_generic_plan', true)`;

const lockFree = (tx: Tx, ids: string[]) => tx.sql<Account[]>`
  SELECT * FROM "Account" WHERE id = ANY(${ids}::text[]) AND "erasedAt" IS NULL FOR NO KEY UPDATE SKIP LOCKED`;

async function verdictOf(member: Member, memory: Memory, locked: Account | undefined): Promise<Verdict> {
  if (!locked) return { result: ALONE };
  const used = { tx: false };
  const tx = txAfter(() => {
    used.tx = true;
    return Promise.reject(new Error('A command that shares its transaction cannot query it.'));
  });
  const verdict = await member.decide({ tx, memory, locked }).then(
    (result) => ({ result, writes: result === ALONE ? [] : memory.takeWrites() }),
    (error: unknown) => ({ error }),
  );
  return used.tx ? { result: ALONE } : verdict;
}

async function decideAll(tx: Tx, members: Member[]): Promise<Verdict[]> {
  const shared = readerOver(tx);
  const reads: Promise<unknown>[] = [];
  const reader: Reader = (read) => {
    const value = shared(read);
    reads.push(value);
    return value;
  };
  // The reads are statements of their own, behind the lock, so that they see all that its last holder wrote.
  const locking = Promise.all([
    tune(tx),
    lockFree(
      tx,
      members.map(({ accountId }) => accountId),
    ),
  ]);
  const desks = members.map((member) => ({ member, memory: new Memory(reader) }));
  for (const { member, memory } of desks) for (const read of member.reads) void memory.read(read);
  const [[, accounts]] = await Promise.all([locking, ...reads]);

  const locked = new Map(accounts.map((account) => [account.id, account]));
  const verdicts = await Promise.all(
    desks.map(({ member, memory }) => verdictOf(member, memory, locked.get(member.accountId))),
  );
  // A read that failed has ended the transaction for all.
  await Promise.all(reads);
  return verdicts;
}

/** A failure that may be one member's fault sends each off alone, unless the commit may have been carried out. */
async function carryOut(db: Database, members: Member[]): Promise<Verdict[]> {
  const commit = { isSent: false };
  try {
    return await db.transaction(async (tx, closing) => {
      const verdicts = await decideAll(tx, members);
      closing.push(...statementsOf(verdicts.flatMap(({ writes = [] }) => writes)));
      commit.isSent = true;
      return verdicts;
    });
  } catch (error) {
    const mayRunAgain = wasRolledBack(error) || !(commit.isSent || isUnavailable(error));
    return members.map(() => (mayRunAgain ? { result: ALONE } : { error }));
  }
}

/**
 * Runs the commands that wait at the same moment in one transaction: one round trip loads, each decides in memory, and
 * one round trip writes and commits. Nothing waits for a batch to fill, and nobody is answered before its commit.
 */
export class Batches {
  private waiting: Member[] = [];
  private readonly busyAccounts = new Set<string>();
  private running = 0;
  private isDue = false;

  constructor(
    private readonly db: Database,
    /** In milliseconds. Without it, each batch would wait out an outage in turn. */
    private readonly patience: number,
  ) {}

  async join<Result>(plan: Plan, decide: (desk: Desk) => Promise<Result>): Promise<Result | typeof ALONE> {
    const verdict = await new Promise<Verdict>((settle) => {
      this.waiting.push({ ...plan, decide, settle, since: performance.now() });
      this.startSoon();
    });
    if ('error' in verdict) throw verdict.error;
    return verdict.result as Result | typeof ALONE;
  }

  /** After the requests that arrived in this turn of the event loop have joined. */
  private startSoon(): void {
    if (this.isDue || this.running === AT_ONCE || this.waiting.length === 0) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      const members = this.takeMembers();
      if (members.length > 0) void this.run(members);
    });
  }

  /**
   * Leaves a share for each other batch, and one for the process to answer meanwhile. Callers who all went in one batch
   * would come back together too, and the process and the database would wait for each other in turn.
   */
  private room(): number {
    const share = Math.ceil((this.waiting.length + this.busyAccounts.size) / (AT_ONCE + 1));
    return Math.min(Math.max(share, FEW_MEMBERS), MOST_MEMBERS);
  }

  /** A player's second command stays behind the first. */
  private takeMembers(): Member[] {
    const members: Member[] = [];
    const room = this.room();
    const overdue = performance.now() - this.patience;
    for (const member of this.waiting.splice(0)) {
      if (member.since < overdue) member.settle({ error: BUSY });
      else if (members.length === room || this.busyAccounts.has(member.accountId)) this.waiting.push(member);
      else {
        members.push(member);
        this.busyAccounts.add(member.accountId);
      }
    }
    return members;
  }

  private async run(members: Member[]): Promise<void> {
    this.running++;
    this.startSoon();
    const verdicts = await carryOut(this.db, members);
    this.running--;
    for (const [index, verdict] of verdicts.entries()) members[index]?.settle(verdict);
    for (const { accountId } of members) this.busyAccounts.delete(accountId);
    this.startSoon();
  }
}
