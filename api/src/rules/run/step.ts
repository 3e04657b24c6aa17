import type { LockedPlayer } from '../../features/economy/player';

/** May be done again for another command, so it holds copies of its arguments. Its result is fresh, and fits in JSON. */
export type Perform<Value> = (player: LockedPlayer) => Promise<Value>;

/** What carries out calls on the player. `prepare` checks and copies the arguments at once. */
export interface Asker {
  ask<Value>(name: string, prepare: () => Perform<Value>): Promise<Value>;
}

/** One call that a rule has made on the player. It is the promise that the rule gets, and notices being awaited. */
export class Step<Value = unknown> implements Promise<Value> {
  readonly [Symbol.toStringTag] = 'Promise';
  isAwaited = false;
  /** The JSON of what the rule was told. */
  told?: string;
  private resolve?: (value: Value) => void;
  /** It never rejects, so no failure can be swallowed or go unhandled. */
  private readonly promise = new Promise<Value>((resolve) => (this.resolve = resolve));

  constructor(
    readonly name: string,
    readonly perform: Perform<Value>,
    /** Its stack holds the studio's line. */
    readonly site: Error,
  ) {}

  answer(value: Value): void {
    this.told = JSON.stringify(value);
    this.resolve?.(value);
  }

  then<Next = Value>(onAnswer?: ((value: Value) => Next | PromiseLike<Next>) | null): Promise<Next> {
    this.isAwaited = true;
    return this.promise.then(onAnswer);
  }

  catch(): Promise<Value> {
    return this.then();
  }

  finally(onAnswer?: (() => void) | null): Promise<Value> {
    return this.then().finally(onAnswer);
  }
}
