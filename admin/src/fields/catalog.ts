import type { DocumentNode } from 'graphql';
import { createContext, use } from 'react';
import { currentLanguage } from '../ui';
import { isLocalized, textIn } from './localized-text';
import type { Field, Row, Text } from './model';
import { asRow, asText } from './values';

/** A root field, and the GraphQL type of each argument that the viewer may send. */
export interface Operation {
  kind: 'query' | 'mutation';
  name: string;
  argumentTypes: Record<string, string>;
}

export interface Action {
  operation: Operation;
  label: Text;
  help?: Text;
  icon?: string;
  arguments: Field[];
  result: Field;
  /** The type that it acts on. */
  on?: string;
  target?: string;
  when?: string;
  prefill?: boolean;
  bulk?: boolean;
  danger?: boolean;
  /** What its `shown` argument carries: fields of the record, and facts of its own. */
  shows?: { fields?: string[]; own?: string[] };
}

/** A filter, which is a field of the `filter` argument or an argument of its own. */
export interface Filter extends Field {
  isArgument: boolean;
}

/** A collection or resource, cut down to what the viewer may see and do. */
export interface Source {
  kind: 'collection' | 'resource';
  /** A collection's plural, or a resource's query. */
  name: string;
  typeName: string;
  label: Text;
  singular: Text;
  help?: Text;
  icon?: string;
  group?: string;
  path: string;
  singleton?: boolean;
  /** Rows of one player, which are edited in their panel. */
  isPlayerState?: boolean;
  titleField: string;
  /** A collection's own order, and the fields that no two of its rows share. */
  orderBy?: string;
  key?: string[];
  fields: Field[];
  columns: Field[];
  /** The fields of its page's details. Default: all. */
  facts?: string[];
  filters: Filter[];
  sortKeys: string[];
  list?: Operation;
  detail?: Operation;
  /** The connection says when its count stopped short. */
  countIsCapped?: boolean;
  /** The list's filter takes `ids`, so one request can name many records. */
  findsByIds?: boolean;
  actions: Action[];
  writes: Partial<Record<'create' | 'update' | 'duplicate' | 'delete' | 'deleteMany' | 'restore', Operation>>;
}

/** What `@panel` puts on the page of a type. */
export interface Panel {
  on: string;
  query: string;
  /** With `by`, a connection's rows or an object's facts. Without, a card that links to a resource's record. */
  shows: 'list' | 'facts' | 'record';
  /** Its `columns` are the fields to show. */
  source: Source;
  by?: string;
  from: string;
  title: Text;
  tab?: Text;
  pageSize?: number;
}

export interface Catalog {
  panels: Panel[];
  collections: Source[];
  resources: Source[];
  /** The rows of any connection, or the object of any other query, that the viewer may ask for. */
  sourceOf: (query: string) => Source | undefined;
  /** Describes any root field that the viewer may use, for a hand-made page with a generated form. */
  describe: (kind: Operation['kind'], name: string) => Action | undefined;
  /** Also of a mutation that the viewer may not use, or that no longer exists. */
  labelOfMutation: (name: string) => Text;
  /** The fields that a type would have with these definitions. Undefined while they name a type that does not exist. */
  fieldsWith: (definitions: DocumentNode, typeName: string) => Field[] | undefined;
}

export const CatalogContext = createContext<Catalog>({
  panels: [],
  collections: [],
  resources: [],
  sourceOf: () => undefined,
  describe: () => undefined,
  labelOfMutation: (name) => ({ en: name, zh: name }),
  fieldsWith: () => undefined,
});
export const useCatalog = () => use(CatalogContext);

export const useCollection = (plural?: string | null) => useCatalog().collections.find(({ name }) => name === plural);

export function useSourceOfType(typeName?: string) {
  const { collections, resources } = useCatalog();
  return [...collections, ...resources].find((source) => source.typeName === typeName);
}

export function recordPath(source: Source, id: string) {
  if (source.singleton) return source.path;
  // A row may be called "new", which is also the path of the empty form.
  return `${source.path}/${encodeURIComponent(id)}${id === 'new' ? '?existing' : ''}`;
}

const translationOf = ({ fields, titleField }: Source) =>
  fields.find((field) => isLocalized(field) && field.widget?.of === titleField);

export function titleOf(source: Source, row: Row) {
  const { fields, titleField } = source;
  const translated = asText(asRow(row[translationOf(source)?.name ?? ''])[currentLanguage()]);
  if (translated) return translated;
  const field = fields.find(({ name }) => name === titleField);
  const value = row[titleField];
  const option = field?.options?.find((candidate) => candidate.value === value);
  if (option) return option.label[currentLanguage()];
  return (field && isLocalized(field) ? textIn(currentLanguage(), field, value) : asText(value)) || asText(row.id);
}

export const pictureField = (source: Source) =>
  source.fields.find((field) => field.widget?.name === 'image' && !field.item);

/** The fields that it takes to name and picture a record. */
export function namingFields(source: Source) {
  const names = ['id', source.titleField, translationOf(source)?.name, pictureField(source)?.name];
  return source.fields.filter((field) => names.includes(field.name));
}
