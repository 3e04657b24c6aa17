import { expect, test } from 'vitest';
import { startServer } from '../harness';
import { editor, fetchSnapshot } from '../helpers/content';

test('lives and coins come with the module that uses them, and stay when it goes', async () => {
  const server = await startServer({ env: { MODULES: 'none' } });
  const currencies = async () => (await fetchSnapshot(server)).tables.currencies.map(({ id, name }) => `${id} ${name}`);
  expect(await currencies()).toEqual([]);

  await editor(server.owner).create('currency', { id: 'coins', name: 'Doubloons' });
  await editor(server.owner).publish();
  await server.restart({ env: { MODULES: 'puzzle,adventure' } });
  expect(await currencies()).toEqual(['coins Doubloons', 'lives Lives']);
  expect(server.logs.filter(({ msg }) => String(msg).includes('must be corrected'))).toEqual([]);

  await server.restart({ env: { MODULES: 'none' } });
  expect(await currencies()).toEqual(['coins Doubloons', 'lives Lives']);
});
