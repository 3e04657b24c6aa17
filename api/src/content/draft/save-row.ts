import type { Command } from '../../core/command';
import type { RowEvent } from '../../core/database';
import { invalidFields } from '../../core/errors';
import { nameOfPath, type CollectionSpec, type Row } from '../model/types';
import { changedFields, pickFields } from '../rows';
import { editProblems } from '../validation/validate-edits';
import { validateRow } from '../validation/validate-rows';
import type { Draft } from './draft';
import { toDraftRows, type DraftRow } from './draft-rows';
import { writeDraft } from './write-draft';

/** Validates one row against the draft, writes it and says what changed. */
export async function saveRow(
  command: Command,
  draft: Draft,
  collection: CollectionSpec,
  row: Row,
  event?: RowEvent,
): Promise<DraftRow> {
  const problems = [
    ...validateRow(draft.content, collection, row),
    ...editProblems({ content: draft.content, catalog: command.catalog }, collection, row),
  ];
  if (problems.length > 0)
    throw invalidFields(
      problems.map((problem) => ({ ...problem, path: `input.${problem.path}` })),
      (path) => nameOfPath(collection, path),
    );

  const address = { collection: collection.plural, rowId: row.id };
  const before = draft.content.row(address);
  const changed = changedFields(before, row);
  command.describe({
    targetType: collection.name,
    targetId: row.id,
    before: before && pickFields(before, changed),
    after: pickFields(row, changed),
  });

  const next = await writeDraft(command, draft, [{ ...address, data: row }], event);
  const [saved] = await toDraftRows(command.tx, next, collection, [row]);
  if (!saved) throw new Error('A saved row is missing.');
  return saved;
}
