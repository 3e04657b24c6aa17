import { expect, it } from 'vitest';
import { withQuickSpreads } from './quick-spreads.mjs';

it('changes only objects that start with a spread and go on', () => {
  const untouched = 'const { ...rest } = { ...a }, text = "龙 { ...a, b }", list = [...a, b], last = { b, ...a };';
  expect(withQuickSpreads(`${untouched} f({ ...a, b: { ...c, ...d } });`)).toBe(
    `${untouched} f({ ...null, ...a, b: { ...null, ...c, ...d } });`,
  );
});
