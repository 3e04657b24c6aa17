import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedBlueprint } from '../../../test/support/blueprints';
import { loadConfig } from '../../core/config';
import { withDefaults } from '../rows';
import { validateContent } from '../validation/validate-content';
import { validateRows } from '../validation/validate-rows';
import { Content } from './content';
import { Release } from './release';

const { model } = sharedBlueprint(loadConfig({}));
const id = fc.nat(7).map((number) => `row-${number}`);
const text = { hint1: 'a', hint2: 'b', hint3: 'c', answer: 'd', imageUrl: '/e.png' };

const writeOf = (collection, fields) =>
  fc.record({ rowId: id, values: fc.option(fc.record(fields), { freq: 3 }) }).map(({ rowId, values }) => ({
    ...{ collection, rowId },
    data: values && withDefaults(model.get(collection), { ...(collection === 'levels' && text), ...values, id: rowId }),
  }));
const write = fc.oneof(
  writeOf('levels', { level: fc.integer({ min: 1, max: 20 }), sortOrder: fc.nat(3) }),
  writeOf('currencies', { name: fc.constantFrom('Gold', 'Gems') }),
  writeOf('mallPrices', {
    ...{ currencyId: fc.constant('row-0'), price: fc.nat(9) },
    reward: fc.constant({ currencies: [{ currencyId: 'row-0', amount: 1 }] }),
  }),
);

test('content that is reached step by step is the same as content that is made at once', () => {
  const verdicts = new Set();
  const property = fc.property(fc.array(fc.array(write, { maxLength: 2 }), { minLength: 15 }), (steps) => {
    let content = new Content(model);
    const held = new Map();
    for (const writes of steps) {
      content = content.with(writes);
      for (const each of writes) held.set(`${each.collection}/${each.rowId}`, each);
      const kept = [...held.values()].filter(({ data }) => data);

      const levels = kept.flatMap(({ collection, data }) => (collection === 'levels' ? [data] : []));
      expect(content.rows('levels')).toEqual(
        levels.sort((a, b) => a.sortOrder - b.sortOrder || (a.id < b.id ? -1 : 1)),
      );
      const problems = model.collections.flatMap((spec) => validateRows(content, spec, content.rows(spec.plural)));
      expect(validateContent(content)).toEqual(problems);
      verdicts.add(problems[0]?.rule ?? 'sound');

      const atOnce = new Content(model).with(structuredClone(kept).toReversed());
      expect(content.changesTo(atOnce)).toEqual([]);
      expect(new Release(1, content).hash).toBe(new Release(1, atOnce).hash);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect([...verdicts]).toEqual(expect.arrayContaining(['sound', 'unique', 'reference']));
});
