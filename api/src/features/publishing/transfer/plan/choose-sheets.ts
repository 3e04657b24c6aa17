import type { CollectionSpec, ContentModel } from '../../../../content';
import type { ColumnChoice } from '../../../../core/database';
import { invalidField } from '../../../../core/errors';
import { say, listed, type Message } from '../../../../core/messages';
import { nameKey, type Sheet, type Workbook } from '../../../../tables';
import type { ImportInput, SheetInput } from '../input-types';
import { columnClash, matchColumns, type MatchedColumn } from '../sheets/match-columns';
import { collectionNames, targetsOf, type Target } from '../sheets/targets';

export interface ChosenSheet {
  sheet: Sheet;
  /** A sheet without one is left out. */
  collection?: CollectionSpec;
  targets: Target[];
  columns: MatchedColumn[];
}

const isNamedAfter = (sheet: Sheet, collection: CollectionSpec, prefix = '') =>
  collectionNames(collection).some((name) => nameKey(name) === prefix + nameKey(sheet.name));

/** The share of a sheet's columns that the collection knows. Every table has an id, so that one says nothing. */
function likeness({ columns }: Sheet, collection: CollectionSpec): number {
  const telling = matchColumns(columns, targetsOf(collection), new Map()).filter(
    ({ target, ignored }) => !ignored && target?.path !== 'id',
  );
  return telling.filter(({ target }) => target).length / Math.max(telling.length, 1);
}

function guessCollection(model: ContentModel, sheet: Sheet): CollectionSpec | undefined {
  const alike = model.collections.filter((collection) => likeness(sheet, collection) >= 0.8);
  // The table that was made from a sheet "items" is gameItems, and may share its label with the built-in one.
  const named = ['', 'game'].flatMap((prefix) =>
    (prefix ? alike : model.collections).filter((collection) => isNamedAfter(sheet, collection, prefix)),
  );
  return (
    named.toSorted((a, b) => likeness(sheet, b) - likeness(sheet, a))[0] ?? (alike.length === 1 ? alike[0] : undefined)
  );
}

function collectionChooser(
  model: ContentModel,
  { sheets }: Workbook,
  input: ImportInput,
): (sheet: Sheet) => CollectionSpec | undefined {
  const unknown = input.sheets?.find(({ name }) => !sheets.some((sheet) => sheet.name === name));
  if (unknown)
    throw invalidField(
      'input.sheets',
      say('noSuchSheet', { name: unknown.name, sheets: listed(sheets.map(({ name }) => `"${name}"`)) }),
    );
  if (input.sheets) {
    return (sheet) => {
      const plural = input.sheets?.find(({ name }) => name === sheet.name)?.collection;
      return plural ? model.get(plural) : undefined;
    };
  }
  if (!input.collection) return (sheet) => guessCollection(model, sheet);
  const collection = model.get(input.collection);
  const best =
    sheets.find((sheet) => isNamedAfter(sheet, collection)) ??
    sheets.toSorted((a, b) => likeness(b, collection) - likeness(a, collection))[0];
  return (sheet) => (sheet === best ? collection : undefined);
}

/** What the operator has said about this sheet's columns, in the form in which it is remembered. */
export function choicesIn({ collection, columns }: SheetInput): ColumnChoice[] {
  return (columns ?? []).map(({ name, field }) => ({
    collection: collection ?? '',
    column: nameKey(name),
    field: field ?? '',
  }));
}

export function chooseSheets(
  model: ContentModel,
  workbook: Workbook,
  input: ImportInput,
  remembered: ColumnChoice[],
): ChosenSheet[] {
  const collectionOf = collectionChooser(model, workbook, input);
  return workbook.sheets.map((sheet) => {
    const collection = collectionOf(sheet);
    const targets = collection ? targetsOf(collection) : [];
    const said = (input.sheets ?? []).filter(({ name }) => name === sheet.name).flatMap(choicesIn);
    const stray = collection && said.find(({ field }) => field && !targets.some(({ path }) => path === field));
    if (stray)
      throw invalidField('input.sheets', say('noSuchField', { field: stray.field, plural: collection.tableName }));

    const earlier = [...(collection?.formerPlurals ?? []), collection?.plural].flatMap((plural) =>
      remembered.filter((choice) => choice.collection === plural),
    );
    const choices = [...earlier, ...said];
    const columns = matchColumns(sheet.columns, targets, new Map(choices.map(({ column, field }) => [column, field])));
    const unaided = matchColumns(sheet.columns, targets, new Map(said.map(({ column, field }) => [column, field])));
    for (const column of columns)
      column.remembered = !!column.target && column.target.path !== unaided[column.index]?.target?.path;
    return { sheet, collection, targets, columns };
  });
}

/** What keeps a sheet from being read at all. */
export function sheetProblem({ sheet, collection, columns }: ChosenSheet, all: ChosenSheet[]): Message | undefined {
  const first = all.find((other) => other.collection === collection);
  if (first && first.sheet !== sheet)
    return say('tableTakenBySheet', { name: first.sheet.name, plural: collection?.tableName });
  if (sheet.rows.length > 0 && !columns.some(({ target }) => target))
    return say('noColumnMatches', { plural: collection?.tableName });
  if (collection?.singleton && !columns.some(({ target }) => target?.perLine) && sheet.rows.length > 1)
    return say('singletonHasOneRow', { plural: collection.tableName });
  return columnClash(columns);
}
