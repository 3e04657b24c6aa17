import type { Filter, Source } from '../../fields/catalog';
import type { Row } from '../../fields/model';
import { asRow, asText, isBlank, Unparsed } from '../../fields/values';

export interface ListState {
  search: string;
  filters: Row;
  sortBy?: string;
  descending: boolean;
  /** The cursor of each page after the first, up to the current one. */
  cursors: string[];
}

const rangeEnds = (filter: Filter) =>
  filter.type === 'numberRange' ? ['min', 'max'] : filter.type === 'timeRange' ? ['from', 'to'] : undefined;
const toNumber = (text: string) => (text !== '' && Number.isFinite(Number(text)) ? Number(text) : null);
const toTime = (text: string) => (Number.isNaN(Date.parse(text)) ? null : new Date(text).toISOString());
const toText = (value: unknown) => (value instanceof Unparsed ? '' : asText(value));

/** A value that the filter cannot take is dropped, so an edited or outdated link still opens. */
function decode(filter: Filter, text: string): unknown {
  const ends = rangeEnds(filter);
  if (ends) {
    const values = text.split('..').map((end) => (filter.type === 'timeRange' ? toTime(end) : toNumber(end)));
    const entries = ends.map((end, at) => [end, values[at]] as const).filter(([, value]) => value != null);
    return entries.length > 0 ? Object.fromEntries(entries) : null;
  }
  if (filter.type === 'boolean') return text === 'true' ? true : text === 'false' ? false : null;
  if (filter.type === 'integer' || filter.type === 'float') return toNumber(text);
  if (filter.type === 'time') return toTime(text);
  return filter.options && !filter.options.some(({ value }) => value === text) ? null : text;
}

/** The rest of the address belongs to the page around the list, such as its tab or its chart. */
export const isListParam = (name: string) => /^(q|sort|after|f\..*)$/.test(name);

export function readListState(source: Source, params: URLSearchParams): ListState {
  const sort = params.get('sort') ?? '';
  const sortBy = source.sortKeys.find((key) => key === sort.replace(/^-/, ''));
  const filters = source.filters.map(
    (filter) => [filter.name, decode(filter, params.get(`f.${filter.name}`) ?? '')] as const,
  );
  return {
    search: params.get('q') ?? '',
    filters: Object.fromEntries(filters.filter(([, value]) => !isBlank(value))),
    sortBy,
    descending: Boolean(sortBy) && sort.startsWith('-'),
    cursors: params.getAll('after'),
  };
}

export function writeListState(source: Source, { search, filters, sortBy, descending, cursors }: ListState) {
  const params = new URLSearchParams();
  if (search) params.set('q', search);
  for (const filter of source.filters.filter(({ name }) => !isBlank(filters[name]))) {
    const value = filters[filter.name];
    params.set(
      `f.${filter.name}`,
      rangeEnds(filter)
        ?.map((end) => toText(asRow(value)[end]))
        .join('..') ?? toText(value),
    );
  }
  if (sortBy) params.set('sort', descending ? `-${sortBy}` : sortBy);
  for (const cursor of cursors) params.append('after', cursor);
  return params;
}

/** `fixed` holds filters or arguments by name, and wins over the viewer's own. */
export function listVariables(
  source: Source,
  { search, filters, sortBy, descending, cursors }: ListState,
  fixed: Row = {},
): Row {
  const entries = Object.entries({ ...filters, ...fixed });
  const isNested = ([name]: [string, unknown]) =>
    source.filters.some((filter) => filter.name === name && !filter.isArgument);
  return {
    ...Object.fromEntries(entries.filter((entry) => !isNested(entry))),
    ...(entries.some(isNested) && { filter: Object.fromEntries(entries.filter(isNested)) }),
    ...(search && { search }),
    ...(sortBy && { sortBy, descending }),
    after: cursors.at(-1),
  };
}
