import type { JsonObject } from '../../core/json';
import { arrivingInTurns } from '../../core/pace';
import type { Context } from '../../graphql/context';
import { parseDefinitions, type SchemaPart } from '../../graphql/schema-parts';
import { emptyOf, keptValue } from './kept-values';
import { isKept, type PromisedField, type Promises } from './promises';

const deprecation = (successor?: { name: string }) =>
  `@deprecated(reason: "${successor ? `Use ${successor.name}.` : 'Kept for older clients.'}")`;

/** A projected row has the field. What a rule or another resolver answers with has only today's. */
function resolverOf(promises: Promises, field: PromisedField, successor?: PromisedField) {
  return (source: JsonObject) => {
    if (Object.hasOwn(source, field.name)) return source[field.name];
    const value = successor && source[successor.name];
    return keptValue(promises, field, value === undefined ? {} : { [field.storedAs]: value });
  };
}

/** The kept fields and tables of the game API. `taken` are the types and root fields of all its other parts. */
export function keptPart(promises: Promises, taken: ReadonlySet<string>): SchemaPart {
  const { types, tables } = promises.record;
  const nameOf = (name: string) => (promises.type(name)?.isKept && taken.has(name) ? `${name}_kept` : name);
  const resolvers: Record<string, Record<string, unknown>> = {};
  const successorOf = <Each extends PromisedField | (typeof tables)[number]>(kept: Each, siblings: Each[]) =>
    siblings.find((other) => !isKept(other) && other.storedAs === kept.storedAs);

  const fieldSdl = (owner: string, field: PromisedField, siblings: PromisedField[]) => {
    const { name, list, isHidden } = field;
    // Projected rows do not have a hidden field at all.
    if (isHidden) (resolvers[owner] ??= {})[name] = () => emptyOf(field);
    else if (isKept(field)) (resolvers[owner] ??= {})[name] = resolverOf(promises, field, successorOf(field, siblings));
    const type = list ? `[${nameOf(field.type)}!]` : nameOf(field.type);
    const isNeverNull = emptyOf(field) !== null || (name === 'id' && tables.some((table) => table.type === owner));
    return `${name}: ${type}${isNeverNull && field.required ? '!' : ''} ${isKept(field) ? deprecation(successorOf(field, siblings)) : ''}`;
  };
  const typesSdl = types.map(({ name, isKept: isWhole, fields = [], values }) => {
    if (values) return isWhole ? `enum ${nameOf(name)} { ${values.join(' ')} }` : '';
    const lines = fields
      .filter((field) => isWhole || isKept(field))
      .map((each) => fieldSdl(nameOf(name), each, fields));
    return lines.length > 0 ? `${isWhole ? '' : 'extend '}type ${nameOf(name)} { ${lines.join('\n')} }` : '';
  });

  const free = promises.keptTables.filter(({ name }) => !taken.has(`Query.${name}`));
  const answers: Record<string, unknown> = {};
  const queries = free.map((table) => {
    const { name, type, singleton } = table;
    answers[name] = (_source: unknown, _args: unknown, { release }: Context) => {
      const rows = release.publicRows(name);
      return singleton ? rows[0] : arrivingInTurns(rows);
    };
    const result = singleton ? nameOf(type) : `[${nameOf(type)}!]!`;
    return `extend type Query { ${name}: ${result} @public @published ${deprecation(successorOf(table, tables))} }`;
  });
  return {
    definitions: parseDefinitions([...typesSdl, ...queries].join('\n')),
    resolvers: { ...resolvers, ...(free.length > 0 && { Query: answers }) },
  };
}
