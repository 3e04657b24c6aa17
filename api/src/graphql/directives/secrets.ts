import {
  getNamedType,
  getNullableType,
  isInputObjectType,
  isListType,
  isObjectType,
  type GraphQLInputType,
  type GraphQLNamedType,
  type GraphQLType,
} from 'graphql';
import { MASK } from '../../core/command';
import type { InputDefinitions } from './check-arguments';
import { readDirective, type Annotated } from './read';

type Mark = 'secret' | 'confidential';

function maskValue(value: unknown, declared: GraphQLInputType, mark: Mark): unknown {
  if (value === null || value === MASK) return value;
  const type = getNullableType(declared);
  if (isListType(type)) return (value as unknown[]).map((item) => maskValue(item, type.ofType, mark));
  return isInputObjectType(type) ? maskArguments(value as Record<string, unknown>, type.getFields(), mark) : value;
}

/** A copy with every value that has this directive hidden. */
export function maskArguments(
  values: Record<string, unknown>,
  definitions: InputDefinitions,
  mark: Mark = 'secret',
): Record<string, unknown> {
  const masked: Record<string, unknown> = {};
  for (const name in definitions) {
    const [value, definition] = [values[name], definitions[name]];
    if (value === undefined || !definition) continue;
    masked[name] = readDirective(definition.astNode, mark) ? MASK : maskValue(value, definition.type, mark);
  }
  return masked;
}

/** Whether a field or an argument is `@secret`, or has such a field anywhere beneath it. */
export function holdsSecret(
  { type, astNode }: { type: GraphQLType; astNode?: Annotated | null },
  visited = new Set<GraphQLNamedType>(),
): boolean {
  if (readDirective(astNode, 'secret')) return true;
  const named = getNamedType(type);
  if (visited.has(named) || !(isObjectType(named) || isInputObjectType(named))) return false;
  visited.add(named);
  const fields: Record<string, Parameters<typeof holdsSecret>[0]> = named.getFields();
  return Object.values(fields).some((field) => holdsSecret(field, visited));
}
