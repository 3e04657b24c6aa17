import { MINUTE } from './clock';
import type { Logger } from './log';

const INTERVAL = 10 * MINUTE;

/** Periodic clean-up. Every process runs every task, so a task must be safe to repeat and to run twice at once. */
export class Housekeeping {
  private readonly tasks = new Map<string, () => Promise<unknown>>();
  private timer?: NodeJS.Timeout;
  private running: Promise<void> = Promise.resolve();

  constructor(private readonly log: Logger) {}

  add(name: string, task: () => Promise<unknown>): void {
    this.tasks.set(name, task);
  }

  /** One failing task does not hold up the others; the failures are thrown together at the end. */
  async runAll(): Promise<void> {
    const failures: Error[] = [];
    for (const [name, task] of this.tasks) {
      await task().catch((cause: unknown) => failures.push(new Error(`Housekeeping "${name}" failed`, { cause })));
    }
    if (failures.length > 0) throw new AggregateError(failures, 'Housekeeping failed');
  }

  start(): void {
    this.timer = setInterval(() => {
      this.running = this.running
        .then(() => this.runAll())
        .catch((error: unknown) => this.log.error({ err: error }, 'Housekeeping failed'));
    }, INTERVAL).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.running;
  }
}

const CHUNK = 5000;

/** Repeats a bounded delete until it finds nothing more, so that no transaction grows long. */
export async function deleteInChunks(deleteSome: (limit: number) => Promise<number>): Promise<void> {
  while ((await deleteSome(CHUNK)) >= CHUNK);
}
