import {
  getNullableType,
  getOperationAST,
  isInputObjectType,
  isListType,
  typeFromAST,
  type DocumentNode,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import { isJsonObject } from '../core/json';
import { invalidField } from '../core/errors';
import { say } from '../core/messages';
import { LIMITS } from './limits';

/** Refuses long lists before GraphQL converts each of their items, which it does in one turn and for any caller. */
export function checkVariableSize(
  schema: GraphQLSchema,
  document: DocumentNode,
  { variables, operationName }: { variables?: unknown; operationName?: unknown },
): void {
  if (!isJsonObject(variables)) return;
  let items = 0;

  function count(name: string, value: unknown, declared: GraphQLType | undefined): void {
    if (value === null || value === undefined) return;
    const type = getNullableType(declared);
    if (isListType(type)) {
      const list: unknown[] = Array.isArray(value) ? value : [value];
      items += list.length;
      if (items > LIMITS.variableItems) throw invalidField(name, say('maxItems', { maxItems: LIMITS.variableItems }));
      for (const item of list) count(name, item, type.ofType);
    } else if (isInputObjectType(type) && isJsonObject(value)) {
      for (const field of Object.values(type.getFields())) count(name, value[field.name], field.type);
    }
  }

  const operation = getOperationAST(document, typeof operationName === 'string' ? operationName : null);
  for (const { variable, type } of operation?.variableDefinitions ?? []) {
    count(variable.name.value, variables[variable.name.value], typeFromAST(schema, type));
  }
}
