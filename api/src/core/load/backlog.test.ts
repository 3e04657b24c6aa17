import { expect, test, vi } from 'vitest';
import { Backlog } from './backlog';

test('making room among many small messages looks only at those that go', () => {
  const backlog = new Backlog(1000);
  const dropped = [];
  const shared = {};
  for (const name of ['one', 'another']) backlog.hold(shared, 1, () => dropped.push(name));
  for (let number = 1; number < 1000; number++) backlog.hold({}, 1, () => dropped.push(number));

  const sizes = vi.spyOn(Set.prototype, 'size', 'get');
  backlog.hold({}, 3, () => dropped.push('new'));
  const looks = sizes.mock.calls.length;
  sizes.mockRestore();
  expect(dropped).toEqual([1, 2, 3]);
  expect(looks).toBeLessThan(50);
});
