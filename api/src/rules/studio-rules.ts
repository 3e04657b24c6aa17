import type { PublishCheck } from '../content';
import type { Reactions } from '../core/command';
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

/** A studio's code within one running app. */
export class StudioRules {
  readonly reactions: Reactions[];
  readonly checks: PublishCheck[];
  private readonly byName: Map<string, Definition>;

  constructor(
    readonly book: Rulebook,
    private readonly log: Logger,
  ) {
    const all = (kind: Definition['kind']) => book.definitions.filter((definition) => definition.kind === kind);
    this.byName = new Map(all('rule').map((rule) => [rule.name, rule]));
    this.reactions = all('hook').length > 0 ? [reactionsOf(all('hook'), log)] : [];
    this.checks = all('check').map((check) => publishCheckOf(check, log));
  }

  get(name: string): Definition {
    const rule = this.byName.get(name);
    if (!rule) throw new Error(`The rule ${name} is not loaded.`);
    return rule;
  }

  /** Node ends the process over a promise that nobody awaited, so one forgetful rule would let any player stop it. */
  open(): void {
    if (this.book.sources) process.on('unhandledRejection', this.logStray);
  }

  close(): void {
    process.off('unhandledRejection', this.logStray);
  }

  private readonly logStray = (thrown: unknown): void => {
    const place = this.book.sources?.placeOf(thrown);
    const where = place ? ` at ${String(place)}` : '';
    const err = place ? new Error(messageOf(thrown)) : thrown;
    if (place && err instanceof Error) err.stack = this.book.sources?.framesOf(thrown).join('\n');
    this.log.error({ err }, `A promise failed${where}, and nothing awaited it`);
  };
}
