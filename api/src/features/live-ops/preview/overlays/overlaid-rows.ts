import { isDeepStrictEqual } from 'node:util';
import { changedFields, keyOf, kindOf, mergeEdit, titleOf, type Content, type RowChange } from '../../../../content';
import type { ServedOverlay } from '../../../publishing/provenance';
import type { Laid } from './standings';
import type { OverlaidRow, OverlaidValue } from './types';

export const MOST_ROWS = 200;

interface Layer {
  overlay: ServedOverlay;
  change: RowChange;
}

/** An overlay was overridden where laying it once more, on top, would change what is served. */
function explain(base: Content, served: Content, address: RowChange, layers: Layer[]): OverlaidRow[] {
  const spec = served.model.specAt(address);
  const [before, data] = [base.rowAs(served.model, address), served.rowAs(served.model, address)];
  if (!spec) return [];
  const wishes = layers.map(({ overlay, change }) => ({
    overlay,
    fields: changedFields(change.before, change.data),
    row: mergeEdit(served, change, () => true),
  }));
  const values = spec.fields.flatMap(({ name: field }): OverlaidValue[] => {
    const after = data?.[field] ?? null;
    const wanted = wishes
      .filter(({ fields }) => field !== 'id' && fields.includes(field))
      .map(({ overlay, row }) => ({ overlay, value: row?.[field] ?? null }));
    const overridden = wanted.filter(({ value }) => !isDeepStrictEqual(value, after));
    const setBy = wanted.filter((each) => !overridden.includes(each)).map(({ overlay }) => overlay);
    return wanted.length > 0 ? [{ field, before: before?.[field] ?? null, after, setBy, overridden }] : [];
  });
  const { collection, rowId } = address;
  const title = titleOf(spec, data ?? before ?? { id: rowId });
  return [{ collection, rowId, title, values, kind: kindOf({ ...address, before, data }) }];
}

/** The rows that the overlays change, with the overlay that set each value. */
export function overlaidRows(base: Content, served: Content, laid: Laid[]) {
  const rows = new Map<string, { address: RowChange; layers: Layer[] }>();
  for (const { named: overlay, changes } of laid) {
    for (const change of changes) {
      const row = rows.get(keyOf(change)) ?? { address: change, layers: [] };
      row.layers.push({ overlay, change });
      rows.set(keyOf(change), row);
    }
  }
  // One overlay may change thousands of rows, which must not crowd out those where two meet.
  const listed = [...rows.values()].sort((a, b) => b.layers.length - a.layers.length).slice(0, MOST_ROWS);
  return {
    overlaidRowCount: rows.size,
    overlaidRows: listed.flatMap(({ address, layers }) => explain(base, served, address, layers)),
  };
}
