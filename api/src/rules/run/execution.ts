import { isDuplicateKey, isStaleStatement, isUnavailable } from '../../core/database';
import { Refusal } from '../../core/errors';
import type { Logger } from '../../core/log';
import type { LockedPlayer } from '../../features/economy/player';
import type { Definition } from '../load/definition';
import { Step, type Perform } from './step';

/** An endless loop of calls would never let the event loop turn. */
const MOST_STEPS = 20_000;

/** `ask`, at most two of the context, and the studio's. Taking more would be a rule's largest cost. */
const FRAMES_TO_RULE = 4;

/** Comes once every promise that can go on without the event loop has done so. */
const standstill = () => new Promise<void>((resolve) => process.nextTick(resolve));

export type Progress = { result: unknown } | 'waiting' | 'outdated';

/**
 * One call of a studio's function. It never holds a command: its calls on the player queue up as steps, which `advance`
 * carries out one at a time. So it is known when it waits for something else, and it can outlive a transaction.
 */
export class Execution {
  private readonly steps: Step[] = [];
  private done = 0;
  private ending?: { result: unknown } | { error: Error };
  private isDropped = false;
  private wake?: () => void;

  constructor(
    private readonly definition: Definition,
    private readonly log: Logger,
  ) {}

  start(call: () => unknown): this {
    new Promise((resolve) => resolve(call())).then(
      (result) => this.end({ result }),
      (thrown: unknown) => this.fail(thrown),
    );
    return this;
  }

  /** `prepare` checks and copies the arguments at once. */
  ask<Value>(name: string, prepare: () => Perform<Value>): Promise<Value> {
    let perform: Perform<Value> = () => new Promise(() => undefined);
    try {
      if (this.steps.length >= MOST_STEPS) throw new RangeError(`It has made ${MOST_STEPS} calls on the player.`);
      perform = prepare();
    } catch (error) {
      this.fail(error);
    }
    const usualFrames = Error.stackTraceLimit;
    Error.stackTraceLimit = FRAMES_TO_RULE;
    const step = new Step(name, perform, new Error());
    Error.stackTraceLimit = usualFrames;
    if (this.isDropped || (this.ending && 'error' in this.ending)) return step;
    if (this.ending) {
      const late = `${name} was called after the ${this.definition.kind} had ended, and did nothing. Is an "await" missing?`;
      const error = this.definition.failure(late, step.site);
      // If the commit is still to come, this stops it.
      this.end({ error });
      this.log.error({ err: error }, error.message);
    } else this.steps.push(step as Step);
    this.wake?.();
    return step;
  }

  /** Ends it, whether or not the studio's code catches what is thrown. */
  fail(thrown: unknown): void {
    this.end({ error: thrown instanceof Refusal ? thrown : this.definition.failure(thrown) });
  }

  /** Whatever it asks from now on goes unanswered. */
  drop(): void {
    this.isDropped = true;
  }

  /** A failure at the last line that is known to have run. */
  failure(reason: string): Error {
    return this.definition.failure(reason, this.steps.at(-1)?.site);
  }

  /** Resolves when `advance` has something to do. */
  stirs(): Promise<void> {
    if (this.ending ?? this.done < this.steps.length) return Promise.resolve();
    return new Promise((resolve) => (this.wake = resolve));
  }

  /**
   * Takes it as far as it goes within one command, beginning with the steps that earlier commands did and undid. It is
   * outdated if one of those now gives another answer.
   */
  async advance(player: LockedPlayer | undefined): Promise<Progress> {
    for (const step of this.steps.slice(0, this.done)) {
      if (JSON.stringify(await this.perform(step, player)) !== step.told) return 'outdated';
    }
    for (;;) {
      await standstill();
      if (this.ending) return this.conclude(this.ending);
      const step = this.steps[this.done];
      if (!step) return 'waiting';
      step.answer(await this.perform(step, player));
      this.done++;
    }
  }

  private end(ending: NonNullable<Execution['ending']>): void {
    if (!this.ending || 'result' in this.ending) this.ending = ending;
    this.wake?.();
  }

  private async perform(step: Step, player: LockedPlayer | undefined): Promise<unknown> {
    try {
      if (!player) throw new Error('There is no player.');
      return await step.perform(player);
    } catch (error) {
      const isOfDatabase = isUnavailable(error) || isStaleStatement(error) || isDuplicateKey(error);
      throw error instanceof Refusal || isOfDatabase ? error : this.definition.failure(error, step.site);
    }
  }

  private conclude(ending: NonNullable<Execution['ending']>): Progress {
    if ('error' in ending) throw ending.error;
    const loose = this.steps.find((step, index) => !step.isAwaited || index >= this.done);
    if (loose) throw this.definition.failure(`${loose.name} was not awaited.`, loose.site);
    return ending;
  }
}
