import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

const SLICE_MS = 10;

/** Between two long steps. One yield may end in the same turn of the event loop, before any connection is read. */
export async function letOthersIn(): Promise<void> {
  await yieldToEventLoop();
  await yieldToEventLoop();
}

/** What `work` gives within `patience` milliseconds, or else the fallback's value. The work goes on either way. */
export function inTimeOr<Value>(work: Promise<Value>, patience: number, fallback: () => Value): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, patience))).then(fallback);
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** `items.map`, for long work: it lets other requests in between every few milliseconds. */
export async function mapPaced<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceStart = performance.now();
  for (const item of items) {
    results.push(convert(item));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await yieldToEventLoop();
    sliceStart = performance.now();
  }
  return results;
}

export async function flatMapPaced<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result[],
): Promise<Result[]> {
  return (await mapPaced(items, convert)).flat();
}

/** Long work that yields wherever it may be interrupted. */
export type Steps<Result> = Generator<void, Result, void>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function inTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    await letOthersIn();
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}

const ITEMS_PER_TURN = 500;

/** For a long list in an answer. GraphQL completes an item when it has it, so it lets other requests in between. */
export function arrivingInTurns<Item>(items: Item[]): (Item | Promise<Item>)[] {
  let turn: Promise<void> | undefined;
  return items.map((item, index) => {
    if (index > 0 && index % ITEMS_PER_TURN === 0) turn = Promise.resolve(turn).then(() => yieldToEventLoop());
    return turn ? turn.then(() => item) : item;
  });
}

const ROWS_PER_STATEMENT = 500;

/** The embedded database runs on this thread, so one huge statement would hold up even what is served from memory. */
export async function inBatches<Item>(items: Item[], write: (batch: Item[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT) {
    if (start > 0) await yieldToEventLoop();
    await write(items.slice(start, start + ROWS_PER_STATEMENT));
  }
}

/** Runs pieces of work one after another, in the order in which they were asked for. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get isIdle(): boolean {
    return this.waiting === 0;
  }

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    this.waiting++;
    const turn = this.last.then(work).finally(() => this.waiting--);
    this.last = turn.catch(() => undefined);
    return turn;
  }

  /** Resolves, and never rejects, when all that has been asked for so far has ended. */
  settled(): Promise<unknown> {
    return this.last;
  }
}
