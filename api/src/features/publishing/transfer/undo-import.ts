import { isDeepStrictEqual } from 'node:util';
import { Field, Int, ObjectType } from 'type-graphql';
import {
  changedFields,
  invalidContent,
  pickFields,
  problemsIntroduced,
  writeDraft,
  type Row,
  type RowChange,
} from '../../../content';
import type { Command } from '../../../core/command';
import { notFound, Refusal } from '../../../core/errors';
import { Label } from '../../../graphql/directives/decorators';

@ObjectType()
export class UndoneImport {
  @Field(() => Int)
  @Label('Rows put back', '已还原的行数')
  reverted!: number;

  @Field(() => Int, { description: 'Rows in which someone has changed what the import wrote. Their change stays.' })
  @Label('Rows with later edits that were kept', '保留了后续修改的行数')
  kept!: number;
}

/** Takes back what the import wrote and nobody has touched since. */
function revert(before: Row | null, imported: Row | null, current: Row | null): { data: Row | null; isWhole: boolean } {
  if (isDeepStrictEqual(current, imported) || isDeepStrictEqual(current, before))
    return { data: before, isWhole: true };
  if (!before || !imported || !current) return { data: current, isWhole: false };
  const written = changedFields(before, imported);
  const editedSince = new Set(changedFields(imported, current));
  const untouched = written.filter((name) => !editedSince.has(name));
  return { data: { ...current, ...pickFields(before, untouched) }, isWhole: untouched.length === written.length };
}

/** Edits the draft, so what has been published since goes back with the next publish. */
export async function undoImport(command: Command, id: string): Promise<UndoneImport> {
  const { tx, content, now } = command;
  const draft = await content.lockDraft(command);
  const record = await tx.import.findUnique({ where: { id } });
  if (!record) throw notFound('import', id);
  if (record.undoneAt) throw new Refusal('CONFLICT', 'This import has already been undone.');

  const changes = (JSON.parse(record.changes) as RowChange[]).filter(({ collection }) =>
    content.model.find(collection),
  );
  const writes = changes.map(({ collection, rowId, before, data }) => {
    const address = { collection, rowId };
    return {
      ...address,
      ...revert(content.toRow(address, before), content.toRow(address, data), draft.content.row(address)),
    };
  });
  const problems = problemsIntroduced(draft.content, draft.content.with(writes));
  if (problems.length > 0)
    throw invalidContent('Nothing was undone, because later changes depend on this import.', problems);

  await writeDraft(command, draft, writes);
  await tx.import.updateMany({ where: { id }, data: { undoneAt: now } });
  const kept = writes.filter(({ isWhole }) => !isWhole).length;
  const result = { reverted: writes.length - kept, kept };
  command.describe({ after: result });
  return result;
}
