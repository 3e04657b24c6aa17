import { basename, extname } from 'node:path';
import { DECLARATIONS, keyOf, SYSTEM_NOTES, vetSelection, writeDraft, writeRelease } from '../../../content';
import { runSystemCommand } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say, sentences, type Message } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { Sheet } from '../../../tables';
import { requireReady } from './apply-import';
import { readWorkbook } from './import-files';
import { planImport, type ImportRequest } from './plan/plan-import';
import { toPreview } from './preview-import';

export interface TableFile {
  /** As people know it. A file of one sheet is named after its table, and otherwise each sheet is. */
  name: string;
  bytes: Buffer;
}

/** All files as one workbook, so that they may refer to each other. */
async function requestFor(services: Services, files: TableFile[]): Promise<ImportRequest> {
  const { model } = services.content;
  const sheets: (Sheet & { collection: string })[] = [];
  for (const { name, bytes } of files) {
    const workbook = await readWorkbook(model, name, bytes).catch((error: unknown) => {
      throw error instanceof Refusal
        ? new Refusal(error.code, say('inFile', { file: name, problem: error.said }))
        : error;
    });
    const stem = basename(name, extname(name));
    for (const sheet of workbook.sheets.filter((each) => each.name !== DECLARATIONS)) {
      const isWholeFile = workbook.sheets.length === 1 && (workbook.format === 'text' || model.find(stem));
      const [label, collection] = isWholeFile ? [name, stem] : [`${name}, ${sheet.name}`, sheet.name];
      if (!model.find(collection))
        throw new Refusal('NOT_FOUND', say('namesNoTable', { file: label, name: collection }));
      sheets.push({ ...sheet, name: label, format: workbook.format, collection });
    }
  }
  const input = { fileId: '', sheets: sheets.map(({ name, collection }) => ({ name, collection })) };
  return {
    keys: services.keys,
    catalog: services.catalog,
    fileName: 'CONTENT_DIR',
    workbook: { format: 'text', sheets },
    input,
  };
}

/**
 * Imports files and publishes the rows that they change, whole or not at all. Other edits stay in the draft. Nobody sees
 * a preview, so an unknown column is refused. Returns the warnings that it accepted.
 */
export async function publishFiles(services: Services, files: TableFile[]): Promise<Message[]> {
  const request = await requestFor(services, files);
  return runSystemCommand(services, 'applyImport', async (command) => {
    const draft = await command.content.lockDraft(command);
    const plan = await planImport(command.tx, draft, request);
    const preview = toPreview(plan, request);
    const unknown = preview.sheets.flatMap(({ name: file, columns }) =>
      columns.filter(({ field, ignored }) => !field && !ignored).map(({ name }) => say('namesNoField', { file, name })),
    );
    if (unknown.length > 0)
      throw new Refusal('INVALID_CONTENT', say('nothingImported', { problems: sentences(unknown) }));
    requireReady(preview);

    const { edits } = await writeDraft(command, draft, plan.changes);
    const only = plan.changes.map(keyOf).filter((key) => edits.has(key));
    command.describe({ wasDoneAlready: plan.changes.length === 0 });
    if (only.length === 0) return [];
    const note = SYSTEM_NOTES.files.en;
    const vetted = await vetSelection(command, { only, note, acceptWarnings: true });
    await writeRelease(command, vetted.draft, vetted.edits, { kind: 'PUBLISH', note });
    return vetted.warnings.map(({ message }) => message);
  });
}
