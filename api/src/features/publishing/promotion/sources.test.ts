import { expect, test } from 'vitest';
import { editor, fetchSnapshot, level } from '../../../../test/helpers/content';
import { DISCARD, installation, promote } from '../../../../test/helpers/promotion';
import { startServer } from '../../../../test/harness';

const hints = async ({ owner }) =>
  Object.fromEntries(
    (await owner.query('{ levels { nodes { id hint1 } } }')).levels.nodes.map(({ id, hint1 }) => [id, hint1]),
  );

async function withLevels(name: string, levels: object[]) {
  const server = await startServer(installation(name));
  for (const row of levels) await editor(server.owner).create('level', row);
  await editor(server.owner).publish();
  return server;
}

test('a whole game goes to a new installation with no conflict', async () => {
  const [staging, production] = [
    await startServer(installation('Staging', { sample: true })),
    await startServer(installation('Production')),
  ];
  const { code, text } = await promote(staging, production);
  expect(code, text).toBe(0);
  await editor(production.owner).publish();
  expect((await fetchSnapshot(production)).hash).toBe((await fetchSnapshot(staging)).hash);
});

test('a first promotion guesses nothing, and a second source leaves the first one’s rows alone', async () => {
  const staging = await withLevels('Staging', [level(1), level(2), level(3)]);
  const production = await withLevels('Production', [level(1, { hint1: 'hotfix' }), level(3), level(4)]);
  await editor(production.owner).remove('level', 'level-3');
  await editor(production.owner).publish();
  const conflicts = async () => (await promote(staging, production)).text.match(/(?<=Conflict at )\S+/g);
  expect(await conflicts()).toEqual(['levels/level-1/hint1', 'levels/level-3']);
  await promote(staging, production, { conflicts: 'source' });
  await production.owner.query(DISCARD);
  expect(await conflicts()).toEqual(['levels/level-1/hint1', 'levels/level-3']);
  await promote(staging, production, { conflicts: 'target' });

  const events = await withLevels('Staging', [level(5)]);
  expect((await promote(events, production)).code).toBe(0);
  await staging.restart({ env: { INSTALLATION_NAME: 'Renamed' } });
  await editor(staging.owner).update('level', 'level-2', { hint1: 'staged' });
  await editor(staging.owner).publish();
  expect((await promote(staging, production)).code).toBe(0);
  expect(await hints(production)).toEqual({
    'level-1': 'hotfix',
    'level-2': 'staged',
    'level-4': 'one',
    'level-5': 'one',
  });
});

test('a table or field that the target has not deployed stops it, unless it is left out until then', async () => {
  const staging = await withLevels('Staging', [level(1)]);
  const production = await startServer(installation('Production', { env: { MODULES: 'none' } }));
  const { code, text } = await promote(staging, production);
  expect([code, text]).toEqual([1, expect.stringMatching(/fields in gameSettings that are not declared here/)]);
  const leaveOut = [...text.matchAll(/has (?:rows|fields) in (\w+)/g)].map(([, table]) => table);
  expect(leaveOut).toContain('levels');
  expect(await promote(staging, production, { leaveOut })).toMatchObject({ code: 0 });
  await production.restart({ env: { MODULES: undefined } });
  expect(await promote(staging, production)).toMatchObject({ code: 0 });
  expect(await hints(production)).toEqual({ 'level-1': 'one' });
});
