import { MINUTE } from './clock';
import { isUnavailable } from './database';
import type { Logger } from './log';

interface Chore {
  name: string;
  task: (stopping: AbortSignal) => Promise<unknown>;
  interval: number;
  /** The run that is under way, and those queued behind it. It never rejects. */
  queue: Promise<unknown>;
  queued: number;
}

/** Hears how each run of each task ended. */
interface Watcher {
  succeeded(name: string): Promise<void>;
  failed(name: string, error: unknown): Promise<void>;
}

/**
 * Periodic work, which asks the database and the clock what is due. Every process runs every task, so a task must be
 * safe to repeat and to run in two processes at once. Within a process it never overlaps itself.
 */
export class Housekeeping {
  watcher?: Watcher;
  private readonly chores = new Map<string, Chore>();
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly stopping = new AbortController();
  private outageLoggedAt = -Infinity;

  constructor(private readonly log: Logger) {}

  /** A long task should return early once the signal is aborted. */
  add(name: string, task: Chore['task'], interval = 10 * MINUTE): void {
    this.chores.set(name, { name, task, interval, queue: Promise.resolve(), queued: 0 });
  }

  /** One failing task does not hold up the others; the failures are thrown together at the end. */
  async runAll(): Promise<void> {
    const failures: Error[] = [];
    for (const [name, chore] of this.chores) {
      await this.enqueue(chore).catch((cause: unknown) => failures.push(new Error(`"${name}" failed`, { cause })));
    }
    if (failures.length > 0) throw new AggregateError(failures, 'Housekeeping failed');
  }

  start(): void {
    for (const [name, chore] of this.chores) {
      const runIfIdle = () => {
        if (chore.queued > 0) return;
        this.enqueue(chore).catch((error: unknown) => this.logFailure(name, error));
      };
      this.timers.push(setInterval(runIfIdle, chore.interval).unref());
    }
  }

  async stop(): Promise<void> {
    this.timers.splice(0).forEach(clearInterval);
    this.stopping.abort();
    await Promise.all([...this.chores.values()].map(({ queue }) => queue));
  }

  /** An outage fails several tasks every second, which one line a minute says as well. */
  private logFailure(task: string, error: unknown): void {
    if (isUnavailable(error)) {
      if (performance.now() - this.outageLoggedAt < MINUTE) return;
      this.outageLoggedAt = performance.now();
    }
    this.log.warn({ err: error, task }, 'Housekeeping failed');
  }

  private async run({ name, task }: Chore): Promise<void> {
    try {
      await task(this.stopping.signal);
    } catch (error) {
      // The task's own error is the one to report.
      await this.watcher?.failed(name, error).catch(() => undefined);
      throw error;
    }
    await this.watcher?.succeeded(name);
  }

  private enqueue(chore: Chore): Promise<unknown> {
    chore.queued++;
    const run = chore.queue.then(() => this.run(chore)).finally(() => chore.queued--);
    chore.queue = run.catch(() => undefined);
    return run;
  }
}

const CHUNK = 5000;

/** Repeats a bounded delete until it finds nothing more, so that no transaction grows long. */
export async function deleteInChunks(deleteSome: (limit: number) => Promise<number>): Promise<void> {
  while ((await deleteSome(CHUNK)) >= CHUNK);
}
