import { kindOf, writeDraft } from '../../../content';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { Refusal } from '../../../core/errors';
import { say, sentences } from '../../../core/messages';
import type { MutationContext } from '../../../graphql/context';
import { loadImportRequest } from './import-files';
import type { ImportView } from './import-history';
import type { ImportInput } from './input-types';
import { choicesIn } from './plan/choose-sheets';
import { planImport } from './plan/plan-import';
import { toPreview } from './preview-import';
import type { ImportPreview } from './preview-types';

export function requireReady({ ready, allProblems, openConflictCount }: ImportPreview): void {
  if (ready) return;
  if (allProblems.length > 0) {
    const problems = allProblems.map(({ sheet, cell, message }) =>
      cell
        ? say('inCell', { sheet, cell, problem: message })
        : sheet
          ? say('inFile', { file: sheet, problem: message })
          : message,
    );
    throw new Refusal('INVALID_CONTENT', say('nothingImported', { problems: sentences(problems) }), {
      problems: allProblems.slice(0, 200),
    });
  }
  const question = openConflictCount > 0 ? say('conflictsOpen', { count: openConflictCount }) : say('looksRenumbered');
  throw new Refusal('CONFLICT', say('importNeedsAnswer', { question }));
}

async function rememberColumns({ tx }: Command, { sheets }: ImportInput): Promise<void> {
  for (const { field, ...key } of (sheets ?? []).filter(({ collection }) => collection).flatMap(choicesIn)) {
    if (field)
      await tx.columnChoice.upsert({ where: { collection_column: key }, create: { ...key, field }, update: { field } });
  }
}

/** Into the draft, whole or not at all. */
export async function applyImport(
  { services, content, run }: MutationContext,
  input: ImportInput,
  fingerprint?: string | null,
): Promise<ImportView> {
  const request = await loadImportRequest(services, input);
  // Planned before the lock is taken, so that a large file holds up nobody. It is planned again if the draft has moved.
  const early = await planImport(services.db.client, await content.draft(), request);

  return run(async (command) => {
    const draft = await content.lockDraft(command);
    const plan = draft.stamp === early.draft.stamp ? early : await planImport(command.tx, draft, request);
    requireReady(toPreview(plan, request));
    if (fingerprint && fingerprint !== plan.fingerprint) {
      throw new Refusal('CONFLICT', say('draftMovedSincePreview'));
    }

    const { changes } = plan;
    await writeDraft(command, draft, changes);
    await rememberColumns(command, input);
    const count = (kind: string) => changes.filter((change) => kindOf(change) === kind).length;
    const summary = {
      fileName: request.fileName,
      added: count('ADDED'),
      changed: count('CHANGED'),
      removed: count('REMOVED'),
    };
    const record = { ...summary, id: newId(), authorName: command.actor.name, at: command.now, undoneAt: null };
    await command.tx.import.createMany({ data: { ...record, changes: JSON.stringify(changes) } });
    command.describe({ targetType: 'Import', targetId: record.id, after: summary });
    return record;
  });
}
