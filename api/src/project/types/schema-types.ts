// The SDK's own types come from here too, by a tool with another copy of graphql. So this imports only its types.
import type { GraphQLArgument, GraphQLField, GraphQLNamedType, GraphQLSchema, GraphQLType } from 'graphql';

type Field = GraphQLField<unknown, unknown>;
type Input = Pick<GraphQLArgument, 'name' | 'description' | 'type' | 'defaultValue'>;
type Described = { name: string; description?: string | null };

export const SCALARS: Record<string, string | undefined> = {
  ...{ ID: 'string', String: 'string', DateTime: 'string', Boolean: 'boolean', JSON: 'unknown' },
  ...{ Int: 'number', Float: 'number', SafeInt: 'number' },
};
const ROOTS = new Set(['Query', 'Mutation', 'Subscription']);

const has = (part: Field | GraphQLArgument, name: string) =>
  part.astNode?.directives?.some((directive) => directive.name.value === name) ?? false;
const named = (type: GraphQLType): GraphQLNamedType => ('ofType' in type ? named(type.ofType) : type);
const isNonNull = (type: GraphQLType) => String(type).endsWith('!');
export const isRequired = ({ type, defaultValue }: Input): boolean => isNonNull(type) && defaultValue === undefined;

export function fieldsOf(type?: GraphQLNamedType | null): Field[] {
  return type && 'getFields' in type ? (Object.values(type.getFields()) as Field[]) : [];
}

export const comment = ({ description }: Described, indent = ''): string =>
  description ? `${indent}/** ${description.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */\n` : '';

export const member = (part: Described, text: string, indent = '  '): string =>
  `${comment(part, indent)}${indent}${part.name}${text};\n`;

function typeOf(type: GraphQLType): string {
  const inner = isNonNull(type) && 'ofType' in type ? type.ofType : type;
  const text = 'ofType' in inner ? `Array<${typeOf(inner.ofType)}>` : (SCALARS[inner.name] ?? inner.name);
  return isNonNull(type) || text === 'unknown' ? text : `${text} | null`;
}

/** The library supplies a `requestId` by itself. */
const input = (part: Input, indent?: string) =>
  member(part, `${isRequired(part) && part.name !== 'requestId' ? '' : '?'}: ${typeOf(part.type)}`, indent);

function declaration(type: GraphQLNamedType): string {
  const members = (write: (field: Field) => string) =>
    `interface ${type.name} {\n${fieldsOf(type).map(write).join('')}}`;
  if ('getValues' in type) {
    const values = (type.astNode?.values ?? []).map(({ name }) => `'${name.value}'`);
    return `type ${type.name} = ${values.join(' | ')};`;
  }
  if ('getInterfaces' in type)
    return members((field) => (field.args.some(isRequired) ? '' : member(field, `: ${typeOf(field.type)}`)));
  if ('getFields' in type) return members((field) => input(field as Field & Input));
  throw new Error(`There is no TypeScript type for ${type.name}. Add one to schema-types.ts.`);
}

function operations(name: string, fields: Field[]): string {
  const shape = ({ args, type }: Field) =>
    `: {\n    args: {\n${args.map((arg) => input(arg, '      ')).join('')}    };\n    result: ${typeOf(type)};\n  }`;
  return `export interface ${name} {\n${fields.map((field) => member(field, shape(field))).join('')}}`;
}

function tables(queries: Field[]): string {
  const fields = queries.filter((field) => has(field, 'published') && field.name !== 'contentSnapshot');
  const members = fields.map((field) => member(field, `: Array<${named(field.type).name}>`));
  return `export interface ContentTables {\n${members.join('')}}`;
}

/** Every type as clients see it, and the interfaces `ContentTables`, `Queries` and `Mutations`. */
export function schemaTypes(schema: GraphQLSchema): string[] {
  const queries = fieldsOf(schema.getQueryType());
  return [
    ...Object.values(schema.getTypeMap())
      .filter(({ name, astNode }) => astNode && !ROOTS.has(name) && !SCALARS[name])
      .map((type) => `${comment(type)}export ${declaration(type)}`),
    tables(queries),
    operations('Queries', queries),
    operations('Mutations', fieldsOf(schema.getMutationType())),
  ];
}

/** An object literal with the GraphQL type of each field's arguments, which a client needs at run time. */
export function argumentTypes(root: GraphQLNamedType | null | undefined): string {
  const variable = (arg: Input) =>
    `${arg.name}: '${isRequired(arg) ? String(arg.type) : String(arg.type).replace(/!$/, '')}'`;
  const lines = fieldsOf(root)
    .filter(({ args }) => args.length > 0)
    .map((field) => `  ${field.name}: { ${field.args.map(variable).join(', ')} },\n`);
  return `{\n${lines.join('')}}`;
}

const holdsSecret = (part: Field | GraphQLArgument) =>
  has(part, 'secret') || fieldsOf(named(part.type)).some((field) => has(field, 'secret'));

/** An array literal with the mutations whose results the server does not keep. */
export function secretMutations(schema: GraphQLSchema): string {
  const secret = fieldsOf(schema.getMutationType()).filter((field) => [field, ...field.args].some(holdsSecret));
  return `[${secret.map(({ name }) => `'${name}'`).join(', ')}]`;
}
