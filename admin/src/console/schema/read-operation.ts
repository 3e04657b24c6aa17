import {
  getNamedType,
  getNullableType,
  isEnumType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
} from 'graphql';
import type { Action, Field, Filter, Operation, Source } from '../../fields';
import { directive, helpOf, labelOf, type Allows } from './directives';
import { readField, readFields } from './read-field';

export type RootField = GraphQLField<unknown, unknown>;

const LIST_ARGUMENTS = ['search', 'filter', 'sortBy', 'descending', 'first', 'after'];

export function readOperation(kind: Operation['kind'], root: RootField, allows: Allows): Operation {
  const types = root.args
    .filter(allows)
    .map(
      (argument) =>
        [argument.name, String(isRequiredArgument(argument) ? argument.type : getNullableType(argument.type))] as const,
    );
  return { kind, name: root.name, argumentTypes: Object.fromEntries(types) };
}

export function readAction(kind: Operation['kind'], root: RootField, allows: Allows): Action {
  return {
    ...directive(root, 'action'),
    shows: directive(root, 'shows'),
    operation: readOperation(kind, root, allows),
    label: labelOf(root),
    help: helpOf(root),
    arguments: root.args.filter(allows).map((argument) => readField(argument, allows)),
    result: readField(root, allows),
  };
}

export function nodeTypeOf(list: RootField) {
  const connection = getNamedType(list.type);
  return isObjectType(connection) ? getNamedType(connection.getFields().nodes?.type) : undefined;
}

/** A filter takes its label and reference from the field that it filters. */
function toFilter(filter: Field, fields: Field[], isArgument: boolean): Filter {
  const field = fields.find(({ name }) => name === filter.name);
  const reference = filter.reference ?? field?.reference;
  return {
    ...filter,
    isArgument,
    reference,
    required: false,
    label: field?.label ?? filter.label,
    type: reference ? 'reference' : filter.type,
  };
}

export function readList(
  list: RootField,
  fields: Field[],
  allows: Allows,
): Pick<Source, 'list' | 'filters' | 'sortKeys' | 'countIsCapped' | 'findsByIds'> {
  const args = list.args.filter(allows);
  const typeOf = (name: string) => getNamedType(args.find((argument) => argument.name === name)?.type);
  const [filterType, sortType, connection] = [typeOf('filter'), typeOf('sortBy'), getNamedType(list.type)];
  const isSimple = (field: Field) => !field.item && !field.fields;
  const nested = filterType ? readFields(filterType, allows) : [];
  const own = args.filter(({ name }) => !LIST_ARGUMENTS.includes(name)).map((argument) => readField(argument, allows));
  return {
    list: readOperation('query', list, allows),
    filters: [
      ...nested.filter(isSimple).map((filter) => toFilter(filter, fields, false)),
      ...own.filter(isSimple).map((filter) => toFilter(filter, fields, true)),
    ],
    sortKeys: isEnumType(sortType)
      ? sortType
          .getValues()
          .filter(allows)
          .map(({ name }) => name)
      : [],
    findsByIds: nested.some(({ name }) => name === 'ids'),
    countIsCapped: isObjectType(connection) && 'totalCountCapped' in connection.getFields(),
  };
}
