import type { GraphQLObjectType } from 'graphql';
import { say } from '../../core/messages';
import { lowerFirst } from '../../core/text';
import { readDirective } from '../../graphql/directives/read';
import { declarationOf, type RowClass } from '../decorators';
import { formerNamesOf } from '../reshape/former-names';
import { renamesIn } from '../reshape/renamed-row';
import { LOCALIZED_TEXT } from './localized-text';
import { mistakeAt } from './mistake';
import type { ShapeReader } from './read-shape';
import { editableFields, type CollectionSpec } from './types';

/** The admin API adds these to every row and every filter. */
const RESERVED_FIELDS = ['revision', 'draftState', 'ids'];

function checkCollection(collection: CollectionSpec): void {
  const { name, plural, fields, singleton, node } = collection;
  const id = fields.find((field) => field.name === 'id');
  if (id?.type.name !== 'ID' || !id.required || id.list || id.serverOnly) {
    throw mistakeAt(node, say('tableNeedsId', { name }));
  }
  if (editableFields(collection).length === 0) throw mistakeAt(node, say('tableNeedsField', { name }));
  if (plural in Object.prototype) throw mistakeAt(node, say('nameIsReserved', { name: plural }));
  if (!/^[a-z][A-Za-z0-9]*$/.test(plural) || (plural === lowerFirst(name) && !singleton)) {
    throw mistakeAt(node, say('pluralFormat', { name, single: lowerFirst(name) }));
  }
  const named = [
    ['title', collection.title],
    ['orderBy', collection.orderBy],
    ...collection.keys.flat().map((part) => ['key', part]),
  ];
  for (const [option, fieldName] of named) {
    const field = fields.find((candidate) => candidate.name === fieldName);
    const isText = option === 'title' && field?.type.name === LOCALIZED_TEXT;
    if (!field || field.list || field.type.name === 'JSON' || (field.type.kind === 'object' && !isText)) {
      throw mistakeAt(node, say('optionNeedsPlainField', { option, name, field: fieldName }));
    }
  }
  for (const field of editableFields(collection)) {
    if (RESERVED_FIELDS.includes(field.name))
      throw mistakeAt(field.node, say('fieldNameIsReserved', { name: field.name }));
    if (singleton && field.required && field.defaultValue === undefined) {
      throw mistakeAt(field.node, say('singletonNeedsDefault', { name: `${name}.${field.name}` }));
    }
  }
}

/** What people call a row of this type, and all of them. */
export function namesOf(type: GraphQLObjectType, { plural, zh }: { plural: string; zh?: string }) {
  const noun = type.name.replace(/(?<=[a-z])[A-Z]/g, ' $&').toLowerCase();
  return {
    plural,
    noun,
    rowName: { en: noun, zh: readDirective(type.astNode, 'label')?.zh ?? zh ?? noun },
    tableName: { en: plural, zh: zh ?? plural },
  };
}

/** Undefined for an object type that is not a collection. */
export function readCollection(
  type: GraphQLObjectType,
  reader: ShapeReader,
  classes: RowClass[],
): CollectionSpec | undefined {
  const options = readDirective(type.astNode, 'collection');
  if (!options) return undefined;
  const shape = reader.read(type);
  const unique = editableFields(shape).filter((field) => field.unique && field.name !== 'id');
  const formerPlurals = formerNamesOf(shape.node, 'plurals');
  const collection = {
    ...shape,
    keys: [...(options.key?.length ? [[options.key].flat()] : []), ...unique.map(({ name }) => [name])],
    ...namesOf(type, options),
    storedAs: formerPlurals[0] ?? options.plural,
    formerPlurals,
    renames: renamesIn(shape).join(' '),
    title: options.title ?? 'id',
    orderBy: options.orderBy ?? 'id',
    keepsFileOrder: !options.orderBy,
    singleton: options.singleton ?? false,
    serverOnly: options.serverOnly ?? false,
    classes: classes.filter((rowClass) => declarationOf(rowClass)?.typeName === type.name),
  };
  checkCollection(collection);
  if (!collection.serverOnly) return collection;
  return { ...collection, fields: collection.fields.map((field) => ({ ...field, serverOnly: true })) };
}
