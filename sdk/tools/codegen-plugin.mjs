// Turns the game schema into the library's types, and into the little that it must know of it at run time.
const SCALARS = { ID: 'string', String: 'string', DateTime: 'string', Boolean: 'boolean', JSON: 'unknown' };
const NUMBERS = new Set(['Int', 'Float', 'SafeInt']);
const ROOTS = new Set(['Query', 'Mutation', 'Subscription']);

const has = (part, name) => part.astNode?.directives?.some((directive) => directive.name.value === name) ?? false;
const named = (type) => (type.ofType ? named(type.ofType) : type);
const fieldsOf = (type) => Object.values(type.getFields?.() ?? {});
const isRequired = ({ type, defaultValue }) => String(type).endsWith('!') && defaultValue === undefined;
const comment = ({ description }, indent = '') =>
  description ? `${indent}/** ${description.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */\n` : '';

function typeOf(type) {
  const nullable = !String(type).endsWith('!');
  const inner = nullable ? type : type.ofType;
  const text = inner.ofType
    ? `Array<${typeOf(inner.ofType)}>`
    : (SCALARS[inner.name] ?? (NUMBERS.has(inner.name) ? 'number' : inner.name));
  return nullable && text !== 'unknown' ? `${text} | null` : text;
}

const member = (part, text, indent = '  ') => `${comment(part, indent)}${indent}${part.name}${text};\n`;

/** The library supplies a `requestId` by itself. */
const input = (part, indent) =>
  member(part, `${isRequired(part) && part.name !== 'requestId' ? '' : '?'}: ${typeOf(part.type)}`, indent);

function declaration(type) {
  const { name, astNode } = type;
  const members = (write) => `interface ${name} {\n${fieldsOf(type).map(write).join('')}}`;
  switch (astNode.kind) {
    case 'EnumTypeDefinition':
      return `type ${name} = ${astNode.values.map((value) => `'${value.name.value}'`).join(' | ')};`;
    case 'InputObjectTypeDefinition':
      return members((field) => input(field));
    case 'ObjectTypeDefinition':
      return members((field) => (field.args.some(isRequired) ? '' : member(field, `: ${typeOf(field.type)}`)));
    default:
      throw new Error(`The SDK has no TypeScript type for ${name}. Add one to sdk/tools/codegen-plugin.mjs.`);
  }
}

function operations(name, fields) {
  const shape = ({ args, type }) =>
    `: {\n    args: {\n${args.map((arg) => input(arg, '      ')).join('')}    };\n    result: ${typeOf(type)};\n  }`;
  return `export interface ${name} {\n${fields.map((field) => member(field, shape(field))).join('')}}`;
}

function tables(queries) {
  const fields = queries.filter((field) => has(field, 'published') && field.name !== 'contentSnapshot');
  const members = fields.map((field) => member(field, `: Array<${named(field.type).name}>`));
  return `export interface ContentTables {\n${members.join('')}}`;
}

function argumentTypes(name, fields) {
  const variable = (arg) => `${arg.name}: '${isRequired(arg) ? arg.type : String(arg.type).replace(/!$/, '')}'`;
  const lines = fields
    .filter(({ args }) => args.length > 0)
    .map((field) => `  ${field.name}: { ${field.args.map(variable).join(', ')} },\n`);
  return `export const ${name}: Record<string, Record<string, string> | undefined> = {\n${lines.join('')}};`;
}

const holdsSecret = (part) => has(part, 'secret') || fieldsOf(named(part.type)).some((field) => has(field, 'secret'));

export function plugin(schema, _documents, { part }) {
  const [queries, mutations] = [schema.getQueryType(), schema.getMutationType()].map(fieldsOf);
  const secret = mutations.filter((field) => [field, ...field.args].some(holdsSecret));
  const parts = {
    types: () => [
      ...Object.values(schema.getTypeMap())
        .filter(({ name, astNode }) => astNode && !ROOTS.has(name) && !SCALARS[name] && !NUMBERS.has(name))
        .map((type) => `${comment(type)}export ${declaration(type)}`),
      tables(queries),
      operations('Queries', queries),
      operations('Mutations', mutations),
    ],
    operations: () => [
      argumentTypes('QUERY_ARGUMENTS', queries),
      argumentTypes('MUTATION_ARGUMENTS', mutations),
      `/** The server keeps no result of these, so a \`requestId\` does not make them safe to repeat. */\nexport const SECRET_MUTATIONS = [${secret.map(({ name }) => `'${name}'`).join(', ')}];`,
    ],
  };
  return `// Written by \`npm run generate\` from api/schema/game.graphql.\n\n${parts[part]().join('\n\n')}\n`;
}
