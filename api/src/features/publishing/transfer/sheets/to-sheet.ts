import type { CollectionSpec, FieldSpec, Row } from '../../../../content';
import { isJsonObject, type Json } from '../../../../core/json';
import { mapPaced } from '../../../../core/pace';
import { joinList, type SheetToWrite } from '../../../../tables';
import { stampOfLine } from '../base-stamp';
import { headerOf, shifted } from './choice-columns';
import { asPairList } from './read-pairs';
import { BASE_COLUMN, targetsOf, type Target } from './targets';

type CellValue = SheetToWrite['rows'][number][number];

/** A spreadsheet keeps 15 digits of a number. */
const fitsSpreadsheet = (value: number) => Number(value.toPrecision(15)) === value;

/** Such as "gold:200|gems:20", if that reads back as the same ids and whole numbers. */
function asPairs(field: FieldSpec, value: Json): string | undefined {
  const [list] = asPairList(field);
  if (!list?.name.reference || !Array.isArray(value) || value.length === 0) return undefined;
  const pairs = value.filter(isJsonObject).map((item) => [item[list.name.name], item[list.amount.name]] as const);
  const isPlain = ([id, amount]: (typeof pairs)[number]) =>
    typeof id === 'string' && /^[a-z][\w-]{0,99}$/i.test(id) && Number.isSafeInteger(amount);
  if (pairs.length < value.length || !pairs.every(isPlain)) return undefined;
  return pairs.map((pair) => (pair as readonly [string, number]).join(':')).join('|');
}

function toCell({ field }: Target, value: Json): CellValue {
  if (value === null) return null;
  if (field.type.kind === 'object' || field.type.name === 'JSON') return asPairs(field, value) ?? JSON.stringify(value);
  if (Array.isArray(value)) return value.length > 0 ? joinList(value as (string | number | boolean)[]) : null;
  if (typeof value === 'number') return fitsSpreadsheet(value) ? value : String(value);
  return value as string | boolean;
}

/** The values at a path: one, or one for each item of the list of objects that the path goes through. */
function valuesAt(value: Json, [name, ...rest]: string[]): Json[] {
  if (name === undefined) return [value];
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, [name, ...rest]));
  return isJsonObject(value) ? valuesAt(value[name] ?? null, rest) : [null];
}

/** A row takes as many lines as its longest list of objects, each with its id. Its other own fields are on the first. */
export async function toSheet(
  collection: CollectionSpec,
  rows: readonly Row[],
  baseOf?: (row: Row) => string,
): Promise<SheetToWrite> {
  const targets = targetsOf(collection).filter(({ isSpread }) => !isSpread);
  const lines = await mapPaced(rows, (row) => {
    const columns = targets.map((target) =>
      valuesAt(row, target.path.split('.')).map((value) =>
        toCell(target, target.field.indexInto ? shifted(value, 1) : value),
      ),
    );
    const stamp = baseOf?.(row);
    const height = Math.max(...columns.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => [
      ...columns.map((cells, at) => cells[targets[at]?.path === 'id' ? 0 : line] ?? null),
      ...(stamp ? [stampOfLine(stamp, line)] : []),
    ]);
  });
  return {
    name: collection.plural,
    columns: [...targets.map(headerOf), ...(baseOf ? [BASE_COLUMN] : [])],
    rows: lines.flat(),
  };
}
