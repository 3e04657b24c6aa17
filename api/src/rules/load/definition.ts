import { inspect } from 'node:util';
import type { Place, Sources } from './sources';

/** A fault of the studio's code. It has no `cause`, by which a failed `fetch` would pass for a failure of the database. */
export class RuleFailure extends Error {
  override name = 'RuleFailure';
}

export function messageOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return typeof thrown === 'string' ? thrown : inspect(thrown);
  return thrown.cause instanceof Error ? `${thrown.message} (${thrown.cause.message})` : thrown.message;
}

export type Body = (context: object, input: unknown) => unknown;

/** One function of a studio's: a rule, a hook or a check. */
export class Definition {
  constructor(
    readonly kind: 'rule' | 'hook' | 'check',
    readonly name: string,
    readonly body: Body,
    readonly place: Place,
    private readonly sources: Sources,
  ) {}

  /** `site` is an error from the studio's call that led to it, for when `thrown` arose in Castellan's own code. */
  failure(thrown: unknown, site?: Error): RuleFailure {
    const origin = [thrown, site].find((error) => this.sources.placeOf(error));
    const place = String(this.sources.placeOf(origin) ?? this.place);
    const failure = new RuleFailure(`The ${this.kind} ${this.name} failed at ${place}: ${messageOf(thrown)}`);
    failure.stack = [`${failure.name}: ${failure.message}`, ...this.sources.framesOf(origin ?? thrown)].join('\n');
    return failure;
  }
}
