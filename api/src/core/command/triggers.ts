import type { Command } from './types';

/** What may happen within a command, with its details. Features add theirs by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TriggerMap {}

/** A reaction runs in the same transaction, so it may write, and it refuses the whole command by throwing. */
export type Reactions = {
  [Name in keyof TriggerMap]?: (command: Command, details: TriggerMap[Name]) => Promise<void> | void;
};

/** Lets the features that are on react, in their order. To tell other processes after the commit, use `emit`. */
export async function trigger<Name extends keyof TriggerMap>(
  command: Command,
  name: Name,
  details: TriggerMap[Name],
): Promise<void> {
  for (const reactions of command.catalog.reactions) await reactions[name]?.(command, details);
}
