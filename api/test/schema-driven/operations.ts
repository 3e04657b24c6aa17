import {
  getNamedType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLOutputType,
  type GraphQLSchema,
} from 'graphql';

type Field = GraphQLField<unknown, unknown>;

export interface Operation {
  kind: 'query' | 'mutation';
  field: Field;
  /** Selects as little as it can, so that only the root field's own rule applies. */
  narrow: string;
  /** Selects all that it can, a few levels down. */
  wide: string;
  /** The variables of `wide`: the root field's arguments, and those of the fields below it. */
  variables: Map<string, GraphQLArgument>;
}

const SELECTION_DEPTH = 3;

/** One operation for every query and mutation of a schema. */
export function operationsOf(schema: GraphQLSchema): Operation[] {
  return [
    ...Object.values(schema.getQueryType()?.getFields() ?? {}).map((field) => operation('query', field)),
    ...Object.values(schema.getMutationType()?.getFields() ?? {}).map((field) => operation('mutation', field)),
  ];
}

function operation(kind: Operation['kind'], field: Field): Operation {
  const variables = new Map<string, GraphQLArgument>();

  function call({ name, args }: Field, prefix: string): string {
    for (const arg of args) variables.set(prefix + arg.name, arg);
    return name + parenthesised(args.map((arg) => `${arg.name}: $${prefix}${arg.name}`));
  }

  function select(type: GraphQLOutputType, prefix: string, depth: number): string {
    const named = getNamedType(type);
    if (isLeafType(named)) return '';
    const fields = isObjectType(named) && depth > 0 ? Object.values(named.getFields()) : [];
    const selections = fields
      // A page inside a page would exceed the limit on cost.
      .filter(({ args }) => !args.some(isRequiredArgument) && (args.length === 0 || !prefix.includes('nodes_')))
      .filter((child) => depth > 1 || isLeafType(getNamedType(child.type)))
      .map(
        (child) => call(child, `${prefix}${child.name}_`) + select(child.type, `${prefix}${child.name}_`, depth - 1),
      );
    return ` { __typename ${selections.join(' ')} }`;
  }

  function document(depth: number): string {
    const body = call(field, '') + select(field.type, '', depth);
    return `${kind} ${parenthesised([...variables].map(([name, arg]) => `$${name}: ${declaredType(arg)}`))} { ${body} }`;
  }

  return { kind, field, narrow: document(0), wide: document(SELECTION_DEPTH), variables };
}

function declaredType(arg: GraphQLArgument): string {
  return isRequiredArgument(arg) ? String(arg.type) : String(arg.type).replace(/!$/, '');
}

function parenthesised(items: string[]): string {
  return items.length > 0 ? `(${items.join(', ')})` : '';
}
