import {
  getNamedType,
  isInputObjectType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  Kind,
  parse,
  type ConstDirectiveNode,
  type GraphQLField,
  type GraphQLFieldConfig,
  type GraphQLObjectType,
  type GraphQLScalarType,
  type GraphQLSchema,
} from 'graphql';
import { StartupError } from '../../core/errors';
import type { Context } from '../context';
import { directiveSource } from '../directives/decorators';
import { readDirective, type Shows } from '../directives/read';

type Mutation = GraphQLFieldConfig<unknown, Context, Record<string, unknown>>;
type Query = GraphQLField<unknown, unknown>;

const PLACEHOLDER = /{(\w+)}/g;

export function nodeTypeOf(query: Query) {
  const type = getNamedType(query.type);
  return isObjectType(type) ? getNamedType(type.getFields().nodes?.type) : undefined;
}

/** The list of a type's records, and the query that reads one: the list itself, for want of a better. */
function resourceOf(queries: Record<string, Query>, typeName: string) {
  const list = Object.values(queries).find(
    (query) => readDirective(query.astNode, 'resource') && nodeTypeOf(query)?.name === typeName,
  );
  const { detail, title } = readDirective(list?.astNode, 'resource') ?? {};
  const fallback = list?.args.some(isRequiredArgument) ? undefined : list;
  return { title, reader: queries[detail ?? ''] ?? fallback };
}

/** What a generated dialog takes from its record: the button's condition, values in the help, and prefilled fields. */
function namesInDialog({ astNode, args = {} }: Mutation): string[] {
  const { when, prefill } = readDirective(astNode, 'action') ?? {};
  const { en, zh } = readDirective(astNode, 'help') ?? {};
  const input = getNamedType(args.input?.type);
  const asked = [...Object.keys(args), ...(isInputObjectType(input) ? Object.keys(input.getFields()) : [])];
  return [
    ...(when ? [when.replace('!', '')] : []),
    ...[...`${en} ${zh}`.matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []),
    ...(prefill ? asked.filter((name) => name !== 'id' && name !== 'reason') : []),
  ];
}

const isPlain = (type: GraphQLObjectType, name: string) => isLeafType(getNamedType(type.getFields()[name]?.type));

/** A field that holds objects is compared by their plain fields. */
export function selectionOf(schema: GraphQLSchema, { on = '', fields = [] }: Shows): string {
  const record = schema.getType(on);
  const select = (name: string) => {
    const type = isObjectType(record) ? getNamedType(record.getFields()[name]?.type) : undefined;
    if (!isObjectType(type)) return name;
    const parts = Object.keys(type.getFields()).filter((part) => isPlain(type, part));
    return `${name} { ${parts.join(' ')} }`;
  };
  return fields.map(select).join(' ');
}

/** A mutation's `@shows` with its defaults filled in. Undefined when it has nothing to compare. */
export function showsOf(schema: GraphQLSchema, mutation: Mutation, name: string): Shows | undefined {
  const { query, fields = [], ignores = [], own } = readDirective(mutation.astNode, 'shows') ?? {};
  const action = readDirective(mutation.astNode, 'action');
  const queries = schema.getQueryType()?.getFields() ?? {};
  // A revision already stands for the whole record.
  const resource = action?.target && !mutation.args?.revision ? resourceOf(queries, action.on) : undefined;
  const reader = query ? queries[query] : resource?.reader;
  const type = reader && (nodeTypeOf(reader) ?? getNamedType(reader.type));

  const stray = fields.find((field) => !isObjectType(type) || !type.getFields()[field]);
  if (stray) throw new StartupError(`Mutation.${name} shows "${stray}", which its query does not give.`);
  if (!reader || !isObjectType(type)) return own && { own };

  const usual = [resource?.title ?? [], namesInDialog(mutation)].flat().filter((field) => isPlain(type, field));
  return {
    on: type.name,
    query: reader.name,
    target: action?.target ?? (mutation.args?.id && 'id'),
    fields: [...new Set([...usual, ...fields])].filter((field) => !ignores.includes(field)),
    own,
  };
}

/** Gives the mutation its `shown` argument, and the whole directive for the console to read. */
export function withShown(schema: GraphQLSchema, mutation: Mutation, shows: Shows): Mutation {
  const [holder] = parse(`scalar Holder ${directiveSource('shows', shows)}`, { noLocation: true }).definitions;
  const whole: readonly ConstDirectiveNode[] =
    (holder?.kind === Kind.SCALAR_TYPE_DEFINITION && holder.directives) || [];
  const others = mutation.astNode?.directives?.filter(({ name }) => name.value !== 'shows') ?? [];
  const names = [...(shows.fields ?? []), ...(shows.own ?? [])].join(', ');
  const shown = {
    type: schema.getType('JSON') as GraphQLScalarType,
    description: `What you last read of: ${names}. If one has changed, the answer is CONFLICT.`,
  };
  return {
    ...mutation,
    args: { ...mutation.args, shown },
    astNode: mutation.astNode && { ...mutation.astNode, directives: [...others, ...whole] },
  };
}
