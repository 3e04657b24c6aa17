import {
  keyOf,
  problemsIntroduced,
  SINGLETON_ID,
  validateEdits,
  validateInTurns,
  type ContentProblem,
  type Draft,
  type RowChange,
} from '../../../../content';
import { fingerprintOf } from '../../../../core/crypto';
import type { Tx } from '../../../../core/database';
import type { Keys } from '../../../../core/keys';
import { say } from '../../../../core/messages';
import { mapPaced } from '../../../../core/pace';
import type { Catalog } from '../../../../core/services';
import type { Workbook } from '../../../../tables';
import { BaseStamps } from '../base-stamp';
import type { ImportInput } from '../input-types';
import type { ImportProblem } from '../preview-types';
import { knownRows } from '../sheets/known-rows';
import type { HasRow } from '../sheets/read-pairs';
import { RecordReader } from '../sheets/read-records';
import { chooseSheets, sheetProblem, type ChosenSheet } from './choose-sheets';
import { SheetPlan } from './plan-sheet';
import { RowHistory } from './row-history';

export interface ImportPlan {
  draft: Draft;
  sheets: ChosenSheet[];
  plans: SheetPlan[];
  changes: RowChange[];
  problems: ImportProblem[];
  fingerprint: string;
}

export interface ImportRequest {
  keys: Keys;
  catalog: Catalog;
  fileName: string;
  workbook: Workbook;
  input: ImportInput;
}

async function planSheet(
  reader: Tx,
  draft: Draft,
  { keys, workbook, input, fileName }: ImportRequest,
  chosen: Required<ChosenSheet>,
  hasRow: HasRow,
): Promise<SheetPlan> {
  const { sheet, collection, targets, columns } = chosen;
  const recordReader = new RecordReader(sheet, targets, columns);
  const decimalMark = input.decimalMark && ({ POINT: '.', COMMA: ',' } as const)[input.decimalMark];
  const records = await recordReader.read({
    dateOrder: input.dateOrder,
    decimalMark,
    delimiter: sheet.delimiter,
    hasRow,
  });
  if (collection.singleton) for (const { values } of records) values.id = SINGLETON_ID;

  const setting = {
    ...{ fileName, collection, input, sheet: sheet.name, content: draft.content, reader: recordReader },
    stamps: new BaseStamps(keys, collection),
    history: new RowHistory(reader, collection.storedAs),
    exact: (sheet.format ?? workbook.format) === 'json',
  };
  return SheetPlan.of(setting, records);
}

/** All sheets are checked together, so that they may refer to each other. Returns what no cell can be blamed for. */
async function validatePlans(
  { content }: Draft,
  catalog: Catalog,
  plans: SheetPlan[],
  changes: RowChange[],
): Promise<ContentProblem[]> {
  const next = content.with(changes);
  const written = new Set(changes.map(keyOf));
  const isWritten = ({ collection = '', rowId = '' }: ContentProblem) => written.has(keyOf({ collection, rowId }));
  const problems = [...(await validateInTurns(next)), ...validateEdits({ content: next, catalog }, changes)];

  for (const { collection, rowId = '', path = '', message, detail = message, rule, params } of problems.filter(
    isWritten,
  )) {
    const plan = plans.find(({ setting }) => setting.collection.plural === collection);
    const record = plan?.records.get(rowId);
    // A cell that could not be read has been reported, and is not also "required".
    const isReported = record?.problems.some(({ field }) => field === path.replace(/\.\d+/g, ''));
    if (record && !isReported) plan?.complain(record, path, detail, { rule, params });
  }
  return problems.every(isWritten) ? [] : problemsIntroduced(content, next).filter((problem) => !isWritten(problem));
}

/** Works out everything that an import would do to this draft, and writes nothing. */
export async function planImport(reader: Tx, draft: Draft, request: ImportRequest): Promise<ImportPlan> {
  const sheets = chooseSheets(
    draft.content.model,
    request.workbook,
    request.input,
    await reader.columnChoice.findMany(),
  );
  const hasRow = knownRows(draft.content, sheets);
  const plans: SheetPlan[] = [];
  const unreadable: ImportProblem[] = [];
  for (const chosen of sheets) {
    const { collection, sheet } = chosen;
    const message = collection && sheetProblem(chosen, sheets);
    if (message) unreadable.push({ sheet: sheet.name, message });
    else if (collection) plans.push(await planSheet(reader, draft, request, { ...chosen, collection }, hasRow));
  }
  if (!sheets.some(({ collection }) => collection)) unreadable.push({ message: say('noSheetMatched') });

  const changes = plans.flatMap((plan) => plan.changes);
  const elsewhere = (await validatePlans(draft, request.catalog, plans, changes)).map(({ message }) => ({ message }));
  const digests = await mapPaced(changes, fingerprintOf);
  const problems = [...unreadable, ...plans.flatMap((plan) => plan.problems), ...elsewhere];
  return { draft, sheets, plans, changes, problems, fingerprint: fingerprintOf(digests) };
}
