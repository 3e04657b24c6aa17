import { getNamedType, isInputObjectType, type GraphQLArgument, type GraphQLInputField } from 'graphql';
import type { Content } from '../../content';
import { notFound } from '../../core/errors';
import { readDirective } from '../../graphql/directives/read';

type Values = Record<string, unknown>;

/** Refuses an id, at any depth of the arguments, that names no row of the table that its `@reference` names. */
export function requireReferences(
  content: Content,
  inputs: readonly (GraphQLArgument | GraphQLInputField)[],
  values: Values,
): void {
  for (const { name, type, astNode } of inputs) {
    const named = getNamedType(type);
    const target = content.model.findByTypeName(readDirective(astNode, 'reference')?.to ?? '');
    if (!target && !isInputObjectType(named)) continue;
    for (const value of [values[name]].flat(Infinity)) {
      if (typeof value === 'string') {
        if (target && !content.served(target.plural).table.has(value)) throw notFound(target.rowName, value);
      } else if (value && isInputObjectType(named)) {
        requireReferences(content, Object.values(named.getFields()), value as Values);
      }
    }
  }
}
