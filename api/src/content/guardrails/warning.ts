import type { Command } from '../../core/command';
import { say, capitalised, type Message } from '../../core/messages';
import type { Translated } from '../../graphql/directives/decorators';
import { nameOfPath, type CollectionSpec, type Row } from '../model/types';
import { titleOf } from '../rows';
import type { ContentProblem } from '../validation/validate-rows';

export interface Warning {
  rule: string;
  path?: string;
  /** Continues the name of the field, or without a `path` that of the row: "falls from 500 to 5". */
  text: Translated;
  params?: Record<string, unknown>;
}

export const formatNumber = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 6 });

/** Without a row, it is about the whole table. */
export function warningAt(collection: CollectionSpec, row: Row | null, { text, ...warning }: Warning): ContentProblem {
  const [en, zh] = text;
  const title = row ? titleOf(collection, row) : undefined;
  const subject = title
    ? capitalised(say('namedRow', { noun: collection.rowName, title }))
    : say('theTable', { table: collection.tableName });
  const problem = { en, zh };
  const message = warning.path
    ? say('rowProblem', { row: subject, field: nameOfPath(collection, warning.path), problem })
    : say('rowWarning', { row: subject, problem });
  return { ...warning, message, en, zh, collection: collection.plural, rowId: row?.id, title };
}

/** Puts them into the command's audit entry. */
export function auditAcceptedWarnings(command: Command, warnings: { message: Message }[]): void {
  if (warnings.length > 0) command.describe({ acceptedWarnings: warnings.map(({ message }) => message.en) });
}
