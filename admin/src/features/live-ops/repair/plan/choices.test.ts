import { expect, it } from 'vitest';
import { Unparsed } from '../../../../fields/values';
import { scopeOf } from './choices';

it('does not take a mistyped last version for "until now"', () => {
  const cause = { cause: 'PURCHASE', needsSubject: false };
  const mistyped = { fromVersion: 3, toVersion: new Unparsed('v4', 'number') };
  expect(scopeOf({ fromVersion: 3 }, cause)).toMatchObject({ fromVersion: 3, toVersion: null });
  expect(scopeOf(mistyped, cause)).toBeNull();
});
