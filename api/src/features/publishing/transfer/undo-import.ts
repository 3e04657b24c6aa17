import { Field, Int, ObjectType } from 'type-graphql';
import { applyEdits, invalidContent, problemsIntroduced, writeDraft, type RowChange } from '../../../content';
import type { Command } from '../../../core/command';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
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

/** Edits the draft, so what has been published since goes back with the next publish. */
export async function undoImport(command: Command, id: string): Promise<UndoneImport> {
  const { tx, content, now } = command;
  const draft = await content.lockDraft(command);
  const record = await tx.import.findUnique({ where: { id } });
  if (!record) throw notFound('import', id);
  if (record.undoneAt) throw new Refusal('CONFLICT', say('importUndone'));

  const changes = (JSON.parse(record.changes) as RowChange[]).filter(({ collection }) =>
    content.model.find(collection),
  );
  const reversals = changes.map((change) => ({
    ...change,
    before: content.toRow(change, change.data),
    data: content.toRow(change, change.before),
  }));
  const { changes: writes, leftOut } = applyEdits(draft.content, reversals);
  const problems = problemsIntroduced(draft.content, draft.content.with(writes));
  if (problems.length > 0) throw invalidContent(say('nothingUndone'), problems);

  await writeDraft(command, draft, writes);
  await tx.import.updateMany({ where: { id }, data: { undoneAt: now } });
  const result = { reverted: reversals.length - leftOut.length, kept: leftOut.length };
  command.describe({ after: result });
  return result;
}
