import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../api/src/core/paths';
import { publishFiles } from '../../api/src/features/publishing/transfer';
import { readTableFiles } from '../../api/src/project/project-files';
import { writeTypes } from '../../api/src/project/types/write-types';
import { startServer } from '../../api/test/harness';
import { createGameClient } from '../src/index';
import { startProxy } from './proxy';

const [contentDir, rulesDir] = ['content', 'rules'].map((name) => packagePath('sdk/hero-collector', name));

test("a studio's mutation happens once although its answers are lost, and a refusal has its details", async () => {
  const server = await startServer({ env: { CONTENT_DIR: contentDir, RULES_DIR: rulesDir, MODULES: 'none' } });
  const { services, schemas } = server.app;
  await publishFiles(services, readTableFiles(contentDir));
  const folder = await mkdtemp(join(tmpdir(), 'castellan-types-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeTypes({ model: services.content.model, schemas }, folder);
  const { schema } = await import(join(folder, 'client.ts'));

  const proxy = await startProxy(server.url);
  const game = createGameClient({ url: proxy.url, schema, retryDelay: 2 });
  onTestFinished(() => game.close());
  await game.auth.signInWithDevice();

  proxy.planned.clearStage = ['dropResponse', 'dropResponse'];
  expect(await game.mutate('clearStage', { stageId: 'quay', stars: 1 }, ['clears'])).toEqual({ clears: 1 });
  expect(proxy.named('clearStage').map(({ variables }) => variables.requestId)).toEqual(
    Array(3).fill(proxy.named('clearStage')[0].variables.requestId),
  );
  expect(await game.balances()).toContainEqual(expect.objectContaining({ currencyId: 'oil', amount: 25 }));

  // The name begins like that of a mutation which must not be repeated.
  proxy.planned.signInStage = ['dropResponse'];
  const document = `mutation signInStage($requestId: ID) {
    clearStage(stageId: "quay", stars: 1, requestId: $requestId) { clears } }`;
  expect(await game.request(document)).toEqual({ clearStage: { clears: 2 } });

  await publishFiles(services, [{ name: 'heroLevels.csv', bytes: Buffer.from('level,embers,shards\n2,0,9\n') }]);
  await expect(game.mutate('upgradeHero', { heroId: 'wick' }, ['level'])).rejects.toMatchObject({
    code: 'NOT_ALLOWED',
    details: { details: { required: 9 } },
  });
  expect(await game.query('teamPower', {}, [])).toBeGreaterThanOrEqual(10);
});
