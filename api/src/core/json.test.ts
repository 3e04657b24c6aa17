import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprintOf, newIdAt, sha256 } from './crypto';
import { toJson } from './json';

const SEEDED = { seed: 1, numRuns: 500 };

function withoutSecret(this: object) {
  return { ...this, secret: undefined };
}

test('toJson gives what writing and reading JSON would', () => {
  const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'toJSON', '7'));
  const values = fc.anything({ key, withBigInt: true, withDate: true, withSparseArray: true, withMap: true });
  const write = (value) => JSON.stringify(value, (_key, item) => (typeof item === 'bigint' ? Number(item) : item));
  fc.assert(
    fc.property(values, (value) => void expect(toJson(value)).toEqual(JSON.parse(write(value) ?? 'null'))),
    SEEDED,
  );
});

test.each([
  ['a toJSON that copies itself', { gold: 1, toJSON: withoutSecret, secret: 2 }],
  ['a toJSON that gives nothing', { kept: [{ toJSON: () => undefined }], dropped: { toJSON: () => undefined } }],
  ['symbols', { kept: [Symbol('a')], dropped: Symbol('b') }],
  ['boxed values', [Object(1), Object('text'), Object(false)]],
])("toJson treats %s from a studio's rule as JSON does", (_what, value) => {
  expect(toJson(value)).toEqual(JSON.parse(JSON.stringify(value)));
});

test('a fingerprint is that of the JSON with sorted keys, as stored requests have it', () => {
  const value = JSON.parse('{ "b": [{ "z": 1, "__proto__": 2 }], "a": null, "10": 1, "9": 2 }');
  expect(fingerprintOf(value)).toBe(sha256('{"9":2,"10":1,"a":null,"b":[{"__proto__":2,"z":1}]}'));
});

test('ids that are made later sort later', () => {
  const time = fc.date({ min: new Date(0), max: new Date('3000-01-01'), noInvalidDate: true });
  const property = fc.property(time, fc.integer({ min: 1, max: 1e9 }), (first, wait) => {
    const ids = [newIdAt(first), newIdAt(new Date(first.getTime() + wait))];
    expect(ids.toSorted()).toEqual(ids);
    expect(ids[0]).toMatch(/^[0-9a-z]{20}$/);
  });
  fc.assert(property, SEEDED);
});
