export const ignore = (): void => undefined;

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Doubles with each failure. The jitter keeps all the players of a restarted server from returning at once. */
export function backoff(first: number, failures: number): number {
  return Math.min(first * 2 ** failures, 20_000) * (0.5 + Math.random());
}

export function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(text as string);
  } catch {
    return undefined;
  }
}

/** Need only be unique among one player's requests. */
export function newRequestId(): string {
  return [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36).replace('0.', '')).join('-');
}

/** Runs each piece of work after the one before it has settled. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>): Promise<Result> => {
    const result = last.then(work);
    last = result.catch(ignore);
    return result;
  };
}

/** A mistake in the game's callback is thrown on its own, where it cannot break the library's work. */
export function tell<Value>(listener: ((value: Value) => void) | undefined, value: Value): void {
  try {
    listener?.(value);
  } catch (error) {
    setTimeout(() => {
      throw error;
    }, 0);
  }
}

export class Emitter<Events> {
  private readonly listeners: { [Name in keyof Events]?: Set<(value: Events[Name]) => void> } = {};

  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void {
    const listeners = this.listeners[name] ?? new Set();
    this.listeners[name] = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    for (const listener of Array.from(this.listeners[name] ?? [])) tell(listener, value);
  }
}
