import { SINGLETON_ID } from '../../../content';
import type { Command } from '../../../core/command';
import type { Read } from '../../../core/database';
import { isStorable } from '../../../core/text';
import { StateTable } from './state-table';
import { stateRowOf, stateRowsOf } from './stored-state';

type Arguments = Record<string, unknown>;
type Habit = (accountId: string, args: Arguments) => Read | [];

/** Learns which state one rule reads, so that its plan can name it. A wrong guess costs time and nothing else. */
export class StateHabits {
  private habits: Habit[] = [];

  reads(accountId: string, args: Arguments): Read[] {
    return this.habits.flatMap((habit) => habit(accountId, args));
  }

  /** From a call that has run to its end. */
  learn({ command, accountId }: { command: Command; accountId: string }, args: Arguments): void {
    this.habits = command.release.model.states.flatMap((spec): Habit[] => {
      const { plural, singleton } = spec;
      const { asked } = StateTable.of(command, accountId, spec);
      if (singleton) return asked.has(SINGLETON_ID) ? [(account) => stateRowOf(account, plural)] : [];
      const byArgument = Object.entries(args)
        .filter(([, value]) => typeof value === 'string' && asked.has(value))
        .map(([name]): Habit => (account, { [name]: id }) => {
          return typeof id === 'string' && isStorable(id) ? stateRowOf(account, plural, id) : [];
        });
      return asked.has(null) ? [...byArgument, (account) => stateRowsOf(account, plural)] : byArgument;
    });
  }
}
