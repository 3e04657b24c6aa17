import type { Field } from '../../../../fields';
import type { GridRow, RowEdit } from './types';

const STEP = 10;
const MAX_INT = 2 ** 31 - 1;

/**
 * The narrowest pair of places around `start`..`end` whose numbers leave a whole number for every place between them.
 * Two places do when number minus place does not fall from the first to the second.
 */
function findAnchors(numberAt: (place: number) => number, start: number, end: number, count: number) {
  const reach: number[] = [];
  for (let place = end; place <= count; place++) {
    reach.push(Math.max(reach.at(-1) ?? -Infinity, Math.floor(numberAt(place)) - place));
  }
  let best: { low: number; high: number } | undefined;
  let offset = reach.length - 1;
  for (let low = start - 1; low >= -1; low--) {
    const needed = Math.ceil(numberAt(low)) - low;
    const fits = (at: number) => (reach[at] ?? -Infinity) >= needed;
    while (fits(offset - 1)) offset--;
    if (fits(offset) && (!best || end + offset - low < best.high - best.low)) best = { low, high: end + offset };
  }
  return best;
}

/** The edits that put the rows `ids` at place `to` among the others. Undefined when the field's range has no room. */
export function planMove(rows: GridRow[], field: Field, ids: string[], to: number): RowEdit[] | undefined {
  const moving = new Set(ids);
  const block = rows.filter(({ id }) => moving.has(id));
  const others = rows.filter(({ id }) => !moving.has(id));
  const order = [...others.slice(0, to), ...block, ...others.slice(to)];
  if (order.every((row, place) => row === rows[place])) return [];

  const { min = -MAX_INT, max = Infinity } = field.constraint ?? {};
  const numberAt = (place: number) => {
    if (place < 0) return Math.ceil(min) - 1;
    return place < order.length ? Number(order[place]?.[field.name]) : Math.floor(max) + 1;
  };
  const end = to + block.length;
  const hasFractions =
    field.type === 'float' && to > 0 && end < order.length && numberAt(end) - numberAt(to - 1) > 1e-6;
  const anchors = hasFractions ? { low: to - 1, high: end } : findAnchors(numberAt, to, end, order.length);
  if (!anchors) return undefined;

  const { low, high } = anchors;
  const [floor, ceiling] = hasFractions
    ? [numberAt(low), numberAt(high)]
    : [Math.ceil(numberAt(low)), Math.floor(numberAt(high))];
  const room = (ceiling - floor) / (high - low);
  // At an open end the rows keep close to the others, instead of spreading over the field's whole range.
  const step = hasFractions ? room : Math.min(Math.floor(room), low < 0 || high === order.length ? STEP : Infinity);
  const base = low < 0 && high < order.length ? ceiling - step * (high - low) : floor;
  return order.slice(low + 1, high).flatMap((row, at) => {
    const value = base + step * (at + 1);
    return row[field.name] === value ? [] : [{ id: row.id, values: { [field.name]: value } }];
  });
}
