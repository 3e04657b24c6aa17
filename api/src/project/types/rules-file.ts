import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import type { ContentModel, FieldSpec, Shape } from '../../content';
import { comment, fieldsOf, member, SCALARS } from './schema-types';

// The file's own names start with $, which no name in GraphQL can.
const DATE = 'globalThis.Date';

const union = (values: string[]) => values.map((value) => `'${value}'`).join(' | ');
const block = (members: string[], indent = '') => `{\n${members.join('')}${indent}}`;
const described = ({ name, node }: FieldSpec | Shape) => ({ name, description: node.description?.value });

/** A row as a rule reads it, or with `isPut` as a rule may write it. */
function rowField(field: FieldSpec, isPut: boolean): string {
  const { type, list, required, defaultValue } = field;
  let text = type.name;
  if (type.kind === 'scalar') text = isPut && text === 'DateTime' ? `(string | ${DATE})` : String(SCALARS[text]);
  else if (type.kind === 'object' && isPut) text = `$Put.${text}`;
  const isOptional = !required || (isPut && defaultValue !== undefined);
  return member(described(field), `${isOptional ? '?' : ''}: ${text}${list ? '[]' : ''}${required ? '' : ' | null'}`);
}

function rowType(shape: Shape, isPut = false): string {
  const fields = shape.fields.filter(({ computed }) => !computed).map((field) => rowField(field, isPut));
  return `${comment(described(shape))}export interface ${shape.name} ${block(fields)}`;
}

function withNested(shapes: Shape[]): Shape[] {
  const found = new Set(shapes);
  for (const { fields } of found) for (const { type } of fields) if (type.kind === 'object') found.add(type);
  return [...found];
}

/** Writes the types of arguments and results, and notes the object types that they lead to. */
class Signatures {
  private readonly used = new Set<GraphQLNamedType>();

  input({ type, defaultValue, ...part }: Pick<GraphQLInputField, 'name' | 'type' | 'defaultValue'>, indent?: string) {
    const isOptional = !isNonNullType(type) && defaultValue === undefined;
    return member(part, `${isOptional ? '?' : ''}: ${this.typeOf(type, DATE)}`, indent);
  }

  result(type: GraphQLType): string {
    return this.typeOf(type, `(string | ${DATE})`);
  }

  declarations(): string[] {
    const written: string[] = [];
    for (const type of this.used) {
      const members = isInputObjectType(type)
        ? Object.values(type.getFields()).map((field) => this.input(field))
        : fieldsOf(type)
            .filter(({ args }) => args.length === 0)
            .map((field) => member(field, `${isNonNullType(field.type) ? '' : '?'}: ${this.result(field.type)}`));
      written.push(`export interface ${type.name} ${block(members)}`);
    }
    return written;
  }

  private typeOf(type: GraphQLType, date: string): string {
    const inner = getNullableType(type);
    let text: string;
    if (isListType(inner)) text = `(${this.typeOf(inner.ofType, date)})[]`;
    else if (isEnumType(inner)) text = union(inner.getValues().map(({ name }) => name));
    else if (isObjectType(inner) || isInputObjectType(inner)) {
      this.used.add(inner);
      text = `$Api.${inner.name}`;
    } else text = inner.name === 'DateTime' ? date : (SCALARS[inner.name] ?? 'unknown');
    return isNonNullType(type) ? text : `${text} | null`;
  }
}

function operations(model: ContentModel, schema: GraphQLSchema): string[] {
  const signatures = new Signatures();
  const ofKind = (kind: 'Query' | 'Mutation') =>
    fieldsOf(schema.getType(kind)).flatMap((field) => {
      const declared = model.operations.find((one) => one.kind === kind && one.name === field.name);
      if (!declared) return [];
      const args = field.args.filter(({ name }) => name !== 'requestId').map((arg) => signatures.input(arg, '      '));
      const parts = [`args: ${block(args, '    ')}`, `result: ${signatures.result(field.type)}`];
      if (declared.isPublic) parts.push('public: true');
      return [
        member(
          field,
          `: ${block(
            parts.map((part) => `    ${part};\n`),
            '  ',
          )}`,
        ),
      ];
    });
  return [
    `interface $Queries ${block(ofKind('Query'))}`,
    `interface $Mutations ${block(ofKind('Mutation'))}`,
    namespace('$Api', signatures.declarations()),
  ];
}

const namespace = (name: string, declarations: string[]) =>
  `declare namespace ${name} {\n${declarations.join('\n').replace(/^(?=.)/gm, '  ')}\n}`;

/** Fills in the names of `castellan/rules` and `castellan/testing`. It has the `@serverOnly` fields too. */
export function rulesFile(model: ContentModel, schema: GraphQLSchema): string[] {
  const nested = model.nestedTypes(() => true);
  const table = ({ plural, name, singleton }: ContentModel['collections'][number]) =>
    `  ${plural}: $.${singleton ? 'Frozen' : 'Table'}<${name}>;\n`;
  const state = ({ plural, name, singleton }: ContentModel['states'][number]) =>
    `  ${plural}: $.${singleton ? 'StateRow' : 'StateRows'}<${name}, $Put.${name}>;\n`;
  return [
    `import type * as $ from 'castellan/rules';
import type {} from 'castellan/testing';
import type * as $Client from './client.js';`,
    ...[...model.collections, ...model.states, ...nested].map((type) =>
      type.kind === 'enum' ? `export type ${type.name} = ${union(type.values)};` : rowType(type),
    ),
    namespace(
      '$Put',
      withNested(model.states).map((shape) => rowType(shape, true)),
    ),
    `interface $Content ${block(model.collections.map(table))}`,
    `interface $State ${block(model.states.map(state))}`,
    ...operations(model, schema),
    `declare module 'castellan/rules' {
  interface Game {
    content: $Content;
    state: $State;
    queries: $Queries;
    mutations: $Mutations;
  }
}`,
    `declare module 'castellan/testing' {
  interface GameApi {
    queries: $Client.Queries;
    mutations: $Client.Mutations;
  }
}`,
  ];
}
