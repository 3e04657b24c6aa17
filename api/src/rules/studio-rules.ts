import { fileURLToPath } from 'node:url';
import type { PublishCheck } from '../content';
import type { Reactions } from '../core/command';
import type { Keys } from '../core/keys';
import type { Logger } from '../core/log';
import { messageOf, type Definition } from './load/definition';
import type { Rulebook } from './load/load-rules';
import { publishCheckOf } from './run/run-check';
import { reactionsOf } from './run/run-hooks';

declare module '../core/services' {
  interface Services {
    rules: StudioRules;
  }
}

/** Holds all of Castellan's code, as source and as built. */
const OWN_FOLDER = new URL('..', import.meta.url);

const showsOwnCode = (thrown: unknown) =>
  thrown instanceof Error && [OWN_FOLDER.href, fileURLToPath(OWN_FOLDER)].some((name) => thrown.stack?.includes(name));

/** A studio's code within one running app. */
export class StudioRules {
  readonly reactions: Reactions[];
  readonly checks: PublishCheck[];
  private readonly byName: Map<string, Definition>;

  constructor(
    readonly book: Rulebook,
    private readonly log: Logger,
    keys: Keys,
  ) {
    const all = (kind: Definition['kind']) => book.definitions.filter((definition) => definition.kind === kind);
    this.byName = new Map(all('rule').map((rule) => [rule.name, rule]));
    this.reactions = all('hook').length > 0 ? [reactionsOf(all('hook'), log, keys)] : [];
    this.checks = all('check').map((check) => publishCheckOf(check, log));
  }

  get(name: string): Definition {
    const rule = this.byName.get(name);
    if (!rule) throw new Error(`The rule ${name} is not loaded.`);
    return rule;
  }

  /** Node ends the process over a failure that nobody handles, so one forgetful rule would let any player stop it. */
  open(): void {
    if (this.book.sources) process.on('unhandledRejection', this.onStray).on('uncaughtException', this.onThrow);
  }

  close(): void {
    process.off('unhandledRejection', this.onStray).off('uncaughtException', this.onThrow);
  }

  /** One whose stack shows nobody's code, such as that of a `fetch`, is taken for a rule's. */
  readonly onStray = (thrown: unknown): void => {
    if (this.logIfOfStudio(thrown, 'A promise that nothing awaited')) return;
    if (showsOwnCode(thrown)) throw thrown;
    this.log.error({ err: thrown }, 'A promise that nothing awaited failed');
  };

  /** Another listener, such as a test runner's, decides for itself. */
  readonly onThrow = (thrown: unknown): void => {
    if (!this.logIfOfStudio(thrown, 'A callback') && process.listenerCount('uncaughtException') === 1) throw thrown;
  };

  private logIfOfStudio(thrown: unknown, what: string): boolean {
    const { sources } = this.book;
    const place = sources?.placeOf(thrown);
    if (!sources || !place) return false;
    const err = new Error(messageOf(thrown));
    err.stack = [String(err), ...sources.framesOf(thrown)].join('\n');
    this.log.error({ err }, `${what} failed at ${String(place)}`);
    return true;
  }
}
