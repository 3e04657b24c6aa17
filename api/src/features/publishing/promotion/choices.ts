import { say, type Message } from '../../../core/messages';
import type { Choices } from './offer';

export type Winner = 'source' | 'target';

/** An address, and those that hold it, nearest first: `levels/one/hints.0`, `levels/one/hints`, `levels/one`, `levels`. */
function within(address: string): string[] {
  const [table = '', id, path] = address.split('/');
  const steps = path?.split('.') ?? [];
  const ofFields = steps.map((_step, at) => `${table}/${id}/${steps.slice(0, steps.length - at).join('.')}`);
  return [...ofFields, ...(id === undefined ? [] : [`${table}/${id}`]), table];
}

/** Answers from what the caller chose, and notes which choices were of use. */
export class Chooser {
  private readonly winners: Map<string, Winner>;
  private readonly leftOut: Set<string>;
  private readonly used = new Set<string>();
  private readonly offered = new Set<string>();

  constructor(private readonly choices: Choices) {
    const to = (winner: Winner) => (address: string) => [address, winner] as const;
    this.winners = new Map([...choices.take.map(to('source')), ...choices.keep.map(to('target'))]);
    this.leftOut = new Set(choices.leaveOut);
  }

  winnerAt(address: string): Winner | undefined {
    const named = within(address).filter((each) => this.winners.has(each));
    for (const each of named) this.used.add(each);
    return this.winners.get(named[0] ?? '') ?? this.choices.conflicts;
  }

  leavesOut(address: string): boolean {
    const named = this.leftOut.size > 0 ? within(address).filter((each) => this.leftOut.has(each)) : [];
    for (const each of named) this.offered.add(each);
    return named.length > 0;
  }

  /** A mistyped address must not hand its conflict to the other side. With no conflict left, the command is a repeat. */
  problems(hasConflicts: boolean): Message[] {
    const { take, keep, leaveOut } = this.choices;
    const unused = hasConflicts ? [...this.winners.keys()].filter((address) => !this.used.has(address)) : [];
    const kept = new Set(keep);
    return [
      ...take.filter((address) => kept.has(address)).map((address) => say('choiceOnBothSides', { address })),
      ...unused.map((address) => say('choiceMatchesNothing', { address })),
      ...leaveOut
        .filter((address) => !this.offered.has(address))
        .map((address) => say('leftOutIsUnknown', { address })),
    ];
  }
}
