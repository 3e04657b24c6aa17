import {
  changedFields,
  invalidContent,
  pickFields,
  prevalidate,
  requireRevisions,
  requireRow,
  toDraftRows,
  validateEdits,
  validateRows,
  writeDraft,
  type CollectionSpec,
  type Draft,
  type Row,
} from '../../../content';
import type { Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { mapPaced } from '../../../core/pace';
import { applyEdits } from './apply-edits';
import type { EditedRows, RowEditInput } from './types';

function describeEdit(command: Command, draft: Draft, collection: CollectionSpec, rows: Row[]): void {
  const changes = rows.map((row) => {
    const before = requireRow(draft, collection, row.id);
    const names = changedFields(before, row);
    return { id: row.id, before: pickFields(before, names), after: pickFields(row, names) };
  });
  const only = changes.length === 1 ? changes[0] : undefined;
  const side = (name: 'before' | 'after') =>
    only?.[name] ?? Object.fromEntries(changes.map((change) => [change.id, change[name]]));
  command.describe({ targetType: collection.name, targetId: only?.id, before: side('before'), after: side('after') });
}

export async function editRows(command: Command, plural: string, edits: RowEditInput[]): Promise<EditedRows> {
  if (new Set(edits.map(({ id }) => id)).size < edits.length) throw invalidField('edits', say('eachRowOnce'));
  const draft = await command.content.lockDraft(command);
  const collection = draft.content.model.get(plural);
  const { rows, problems: unread } = await applyEdits(draft, collection, edits);
  await requireRevisions(command.tx, collection, edits);

  await mapPaced(rows, (row) => prevalidate(collection, row));
  const writes = rows.map((data) => ({ collection: plural, rowId: data.id, data }));
  const problems = [
    ...unread,
    ...validateRows(draft.content, collection, rows),
    ...validateEdits({ content: draft.content, catalog: command.catalog }, writes),
  ];
  if (problems.length > 0) throw invalidContent(say('nothingChanged'), problems);

  describeEdit(command, draft, collection, rows);
  return { rows: await toDraftRows(command.tx, await writeDraft(command, draft, writes), collection, rows) };
}
