import { BUSY } from './lane';

/** A queue for each key, so that whoever asks too much at once waits here and not in the database's pool. */
export class Queues {
  private readonly queues = new Map<string, { running: number; waiting: (() => void)[] }>();

  constructor(
    /** How many of one key run at once. */
    private readonly width: number,
    /** In milliseconds. Without it, each would wait out an outage in turn. */
    private readonly patience: number,
  ) {}

  async take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(key) ?? { running: 0, waiting: [] };
    this.queues.set(key, queue);
    const since = performance.now();
    if (queue.running < this.width) queue.running++;
    else await new Promise<void>((start) => queue.waiting.push(start));
    try {
      if (performance.now() - since > this.patience) throw BUSY;
      return await work();
    } finally {
      const next = queue.waiting.shift();
      if (next) next();
      else if (--queue.running === 0) this.queues.delete(key);
    }
  }
}
