import { Refusal } from '../errors';
import { say } from '../messages';

export const BUSY = new Refusal('UNAVAILABLE', say('busy'), { retryAfterSeconds: 1 });

/** Work waits a millisecond longer for each so many bytes of its cost, so the small overtakes but nothing starves. */
const BYTES_PER_MS = 1024;
/** After a longer turn the lane rests, since an ordinary request needs many turns. */
const LONG_TURN_MS = 20;
const LEAST_HELD = 16 * 1024;
const MOST_HELD = 32 * 1024 * 1024;

/** Both in bytes. */
export interface Weight {
  /** What it takes while it runs. */
  cost: number;
  /** What it keeps while it waits. */
  holds: number;
}

interface Waiter extends Weight {
  dueAt: number;
  start(): void;
  refuse(error: unknown): void;
}

/**
 * For work that holds up the thread or fills the heap. One piece starts in each turn of the event loop, so whatever
 * else is asked is answered in between, and the costs of those that run stay within `capacity`.
 */
export class Lane {
  private readonly waiting: Waiter[] = [];
  private held = 0;
  private running = 0;
  private hasStartedThisTurn = false;

  constructor(private readonly capacity = Infinity) {}

  /** Throws `BUSY` when too much waits. Work that costs more than the capacity runs alone. */
  async take<Result>({ cost, holds }: Weight, work: () => Promise<Result> | Result): Promise<Result> {
    await new Promise<void>((start, refuse) => {
      const dueAt = performance.now() + cost / BYTES_PER_MS;
      this.add({ cost, holds: Math.max(holds, LEAST_HELD), dueAt, start, refuse });
    });
    try {
      return await work();
    } finally {
      this.running -= cost;
      this.advance();
    }
  }

  private add(waiter: Waiter): void {
    this.waiting.splice(this.waiting.findLastIndex(({ dueAt }) => dueAt <= waiter.dueAt) + 1, 0, waiter);
    this.held += waiter.holds;
    for (let last; this.held > MOST_HELD && (last = this.waiting.pop());) {
      this.held -= last.holds;
      last.refuse(BUSY);
    }
    this.advance();
  }

  private advance(): void {
    const [next] = this.waiting;
    if (!next || this.hasStartedThisTurn || (this.running > 0 && this.running + next.cost > this.capacity)) return;
    this.waiting.shift();
    this.held -= next.holds;
    this.running += next.cost;
    this.hasStartedThisTurn = true;
    const startedAt = performance.now();
    const goOn = () => {
      this.hasStartedThisTurn = false;
      this.advance();
    };
    setImmediate(() => {
      const turn = performance.now() - startedAt;
      if (turn > LONG_TURN_MS) setTimeout(goOn, turn / 2);
      else goOn();
    });
    next.start();
  }
}
