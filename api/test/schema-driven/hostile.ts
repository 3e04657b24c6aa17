import { getNullableType, isInputObjectType, isLeafType, isListType, type GraphQLInputType } from 'graphql';
import { pick, type Random } from './examples';
import type { Operation } from './operations';

const nested = (depth: number, wrap: (inner: unknown) => unknown) =>
  Array.from({ length: depth }).reduce<unknown>(wrap, 1);
const cursor = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '\u202e\ufeff\uffff', 'İßﷺ'.repeat(20), '😀'.repeat(150)],
  ...['%_\\', `'"; --`, '(', '/', '__proto__', 'constructor', 'toString', '-1', '99999999999999999999'],
  'x'.repeat(100_000),
  // Too long for an index entry, however it is compressed.
  Array.from({ length: 3000 }, (_, index) => String.fromCodePoint(0x4e00 + ((index * 7919) % 20_000))).join(''),
];
const CURSORS = [null, {}, [], [null, null], ['\0', '\0'], [1e308, 1e308], [{}, []], ['x', 'x'], [-1], ['x']].map(
  cursor,
);
const INTS = [0, -1, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, 0.5];
const HUGE = [...INTS, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 2 ** 53, 1e308, -1e308, 5e-324];

const BY_SCALAR: Record<string, unknown[]> = {
  String: TEXTS,
  ID: [...TEXTS, 0, 2 ** 53],
  Int: INTS,
  SafeInt: HUGE,
  Float: HUGE,
  DateTime: [
    ...['0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '0099-12-31T00:00:00Z', '1969-12-31T23:59:59.999Z'],
    ...[
      '9999-12-31T23:59:59.999Z',
      '9999-12-31T23:59:59-23:59',
      '2016-12-31T23:59:60Z',
      '2030-02-30T00:00:00Z',
      8.64e15,
    ],
  ],
  JSON: [
    ...[...TEXTS, ...HUGE].map((value) => ({ value })),
    ...TEXTS.map((key) => ({ [key]: { a: 1 } })),
    ...[10, 30, 1000].flatMap((depth) => [nested(depth, (inner) => [inner]), nested(depth, (inner) => ({ inner }))]),
  ],
};
const WRONG_ANYWHERE = [null, null, null, true, {}, 'x', nested(1000, (inner) => [inner])];

/** The variables with one value replaced. One at a time, so that the rest still carries it to the resolver. */
export function spoil(random: Random, operation: Operation, variables: object): object {
  function inObject(parts: [string, { type: GraphQLInputType }][], value: object): object {
    if (parts.length === 0) return value;
    // An input object holds many more places than a scalar does.
    const weighted = parts.flatMap((part) => (isLeafType(getNullableType(part[1].type)) ? [part] : [part, part, part]));
    const [name, { type }] = pick(random, weighted);
    return { ...value, [name]: replace(type, name, value[name]) };
  }

  function replace(declared: GraphQLInputType, name: string, value: unknown): unknown {
    const type = getNullableType(declared);
    if (random() < 0.12) return pick(random, WRONG_ANYWHERE);
    if (isInputObjectType(type)) return inObject(Object.entries(type.getFields()), value ?? {});
    if (isListType(type)) {
      const [first, ...rest] = (value ?? []) as unknown[];
      const spoilt = [replace(type.ofType, name, first), ...rest];
      return pick(random, [spoilt, spoilt, spoilt, [], [first, first], Array(2000).fill(first ?? 'x')]);
    }
    if (name.endsWith('after') && random() < 0.7) return pick(random, CURSORS);
    return pick(random, BY_SCALAR[type.name] ?? WRONG_ANYWHERE);
  }

  return inObject([...operation.variables], variables);
}

/** Mulberry32. */
export function seededRandom(seed: number): Random {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
