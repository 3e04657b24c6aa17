import { GraphQLError, GraphQLScalarType, Kind, valueFromASTUntyped, visit } from 'graphql';
import { GraphQLDateTime } from 'graphql-scalars';
import { longNumber, losesDigits } from '../../../common/long-numbers';

function toSafeInt(value: unknown): number {
  const number = typeof value === 'bigint' ? Number(value) : value;
  if (typeof number === 'number' && Number.isSafeInteger(number)) return number;
  throw new GraphQLError(`SafeInt must be a whole number within ±${Number.MAX_SAFE_INTEGER}.`);
}

/** Unlike the one in graphql-scalars, it takes the `bigint` that the database returns, and neither text nor Booleans. */
export const SafeInt = new GraphQLScalarType<number, number>({
  name: 'SafeInt',
  description: 'A whole number of up to 53 bits.',
  serialize: toSafeInt,
  parseValue: toSafeInt,
  parseLiteral: (node) => toSafeInt(node.kind === Kind.INT ? Number(node.value) : undefined),
});

export const DateTime = new GraphQLScalarType({
  ...GraphQLDateTime.toConfig(),
  description: 'An instant in RFC 3339 form, such as 2030-01-31T09:00:00Z.',
  extensions: {},
});

const keepDigits = ({ value }: { value: string }) =>
  losesDigits(value) ? { kind: Kind.STRING, value: longNumber(value) } : undefined;

export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value.',
  parseValue: (value) => value,
  parseLiteral: (node, variables) =>
    valueFromASTUntyped(visit(node, { IntValue: keepDigits, FloatValue: keepDigits }), variables),
});

export const scalars = { SafeInt, DateTime, JSON: JsonScalar };
