import { titleOf } from '../../../content';
import { say } from '../../../core/messages';
import { truncate } from '../../../core/text';
import { cellText } from '../../../tables';
import { toComparison } from '../releases';
import type { ChosenSheet } from './plan/choose-sheets';
import type { ImportPlan, ImportRequest } from './plan/plan-import';
import type { SheetPlan } from './plan/plan-sheet';
import type { ImportPreview, ImportSheet, Renumbering } from './preview-types';
import { countingNotes } from './sheets/choice-columns';

const EXAMPLES = 3;

function renumberingOf({ matches: { key = [], moved }, setting }: SheetPlan): Renumbering | undefined {
  const examples = moved.slice(0, EXAMPLES).map(({ record, row }) => {
    const [from, to] = [row, record.values].map((values) => key.map((name) => JSON.stringify(values[name])).join(', '));
    return say('renumberedExample', { title: titleOf(setting.collection, row), key: key.join(', '), from, to });
  });
  return moved.length > 0 ? { count: moved.length, examples } : undefined;
}

function toImportSheet({ sheet, collection, targets, columns }: ChosenSheet, plan: SheetPlan | undefined): ImportSheet {
  const top = sheet.rows.slice(0, 20);
  const hasIds = collection?.singleton === true || columns.some(({ target }) => target?.path === 'id');
  const existing = plan?.setting.content.table(plan.setting.collection.plural).values();
  return {
    name: sheet.name,
    collection: collection?.plural,
    lineCount: sheet.rows.length,
    notes: [...(sheet.notes ?? []), ...countingNotes(columns)],
    columns: columns.map(({ target, index, ...column }) => ({
      ...column,
      field: target?.path,
      remembered: column.remembered ?? false,
      examples: top
        .flatMap(({ cells }) => cells[index] ?? [])
        .slice(0, EXAMPLES)
        .map((cell) => truncate(cellText(cell), 60)),
    })),
    fields: targets.map(({ path }) => path),
    matchedOn: hasIds ? ['id'] : (plan?.matches.key ?? []),
    missingCount: existing?.filter(({ id }) => !plan?.records.has(id)).length ?? 0,
    renumbering: plan && renumberingOf(plan),
  };
}

export function toPreview(
  { draft, sheets, plans, changes, problems, fingerprint }: ImportPlan,
  { workbook, input }: ImportRequest,
): ImportPreview {
  const allConflicts = plans.flatMap((plan) => plan.decisions.conflicts);
  const openConflictCount = allConflicts.filter(({ winner }) => winner === null).length;
  const views = sheets.map((chosen) =>
    toImportSheet(
      chosen,
      plans.find(({ setting }) => setting.sheet === chosen.sheet.name),
    ),
  );
  const mustAsk = !input.renumbered && views.some(({ renumbering }) => renumbering);
  return {
    ...{ fingerprint, allConflicts, openConflictCount, format: workbook.format, encoding: workbook.encoding },
    allProblems: problems,
    allKept: plans.flatMap((plan) => plan.decisions.kept),
    sheets: views,
    difference: toComparison(draft.content.model, changes, true),
    ready: problems.length === 0 && openConflictCount === 0 && !mustAsk,
  };
}
