import { MINUTE, SECOND } from '../clock';
import { isUnavailable } from '../database';
import { Turns } from '../pace';
import type { Services } from '../services';
import { isOnHold } from './hold';
import { prune } from './retention';
import type { BackgroundWork, Chore } from './work';

const USUAL_INTERVAL = 10 * MINUTE;
/** A process that is restarted more often than a chore comes round must still do it. */
const FIRST_ROUND_AFTER = 3 * SECOND;

/** Hears how each run of each chore ended. */
interface Watcher {
  succeeded(name: string): Promise<void>;
  failed(name: string, error: unknown): Promise<void>;
}

function asChore(work: BackgroundWork): Chore {
  if ('run' in work) return work;
  return { name: work.name, run: (services, stopping) => prune(services, work, stopping) };
}

/** Runs the background work that the features declare. */
export class Housekeeping {
  watcher?: Watcher;
  readonly chores: Chore[];
  private readonly turns: Map<Chore, Turns>;
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly stopping = new AbortController();
  private outageLoggedAt = -Infinity;

  constructor(
    private readonly services: () => Services,
    work: BackgroundWork[],
  ) {
    this.chores = work.map(asChore);
    this.turns = new Map(this.chores.map((chore) => [chore, new Turns()]));
  }

  /** One failing chore does not hold up the others; the failures are thrown together at the end. */
  async runAll(): Promise<void> {
    const failures: Error[] = [];
    for (const [chore, turns] of this.turns) {
      await turns
        .take(() => this.run(chore))
        .catch((cause: unknown) => failures.push(new Error(`"${chore.name}" failed`, { cause })));
    }
    if (failures.length > 0) throw new AggregateError(failures, 'Housekeeping failed');
  }

  start(): void {
    const rare: (() => Promise<void>)[] = [];
    for (const [chore, turns] of this.turns) {
      const { name, every = USUAL_INTERVAL } = chore;
      const runIfIdle = async () => {
        if (!turns.isIdle || this.stopping.signal.aborted) return;
        await turns.take(() => this.run(chore)).catch((error: unknown) => this.logFailure(name, error));
      };
      this.timers.push(setInterval(() => void runIfIdle(), every).unref());
      if (every > FIRST_ROUND_AFTER) rare.push(runIfIdle);
    }
    // One after another, which leaves the connections to the players who are coming back.
    const firstRound = () => void rare.reduce((previous, next) => previous.then(next), Promise.resolve());
    this.timers.push(setTimeout(firstRound, FIRST_ROUND_AFTER).unref());
  }

  async stop(): Promise<void> {
    this.timers.splice(0).forEach(clearInterval);
    this.stopping.abort();
    await Promise.all([...this.turns.values()].map((turns) => turns.settled()));
  }

  /** An outage fails several chores every second, which one line a minute says as well. */
  private logFailure(task: string, error: unknown): void {
    if (isUnavailable(error)) {
      if (performance.now() - this.outageLoggedAt < MINUTE) return;
      this.outageLoggedAt = performance.now();
    }
    this.services().log.warn({ err: error, task }, 'Housekeeping failed');
  }

  private async run({ name, run, outgoing }: Chore): Promise<void> {
    const services = this.services();
    try {
      if (!outgoing || !(await isOnHold(services))) await run(services, this.stopping.signal);
    } catch (error) {
      // The chore's own error is the one to report.
      await this.watcher?.failed(name, error).catch(() => undefined);
      throw error;
    }
    await this.watcher?.succeeded(name);
  }
}
