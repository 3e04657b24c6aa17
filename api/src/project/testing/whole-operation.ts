import { getNamedType, isLeafType, type GraphQLNamedType, type GraphQLSchema, type GraphQLType } from 'graphql';
import { fieldsOf, isRequired } from '../types/schema-types';

/** Every field that needs no argument, and does not lead back to a type that it is within. */
function selection(type: GraphQLType, within: GraphQLNamedType[] = []): string {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  const path = [...within, named];
  const fields = fieldsOf(named)
    .filter((field) => !field.args.some(isRequired) && !path.includes(getNamedType(field.type)))
    .map((field) => field.name + selection(field.type, path));
  return ` { ${fields.join(' ') || '__typename'} }`;
}

/** One field with all of its result, which comes back as `result`. A `requestId` that is left out is made up. */
export function wholeOperation(schema: GraphQLSchema, kind: 'query' | 'mutation', name: string, args: object) {
  const field = fieldsOf(kind === 'query' ? schema.getQueryType() : schema.getMutationType()).find(
    (one) => one.name === name,
  );
  if (!field) throw new Error(`The game API has no ${kind} named ${name}.`);
  const unknown = Object.keys(args).find((key) => !field.args.some((arg) => arg.name === key));
  if (unknown) throw new Error(`The ${kind} ${name} has no argument named ${unknown}.`);

  const variables = { requestId: crypto.randomUUID(), ...args };
  const given = field.args.filter((arg) => isRequired(arg) || Reflect.get(variables, arg.name) !== undefined);
  const list = (parts: string[]) => (parts.length > 0 ? `(${parts.join(', ')})` : '');
  const declared = list(given.map((arg) => `$${arg.name}: ${String(arg.type)}`));
  const passed = list(given.map((arg) => `${arg.name}: $${arg.name}`));
  return { query: `${kind} ${declared} { result: ${name}${passed}${selection(field.type)} }`, variables };
}
