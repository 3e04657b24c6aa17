import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolPath } from '../lib/run.mjs';
import { run } from './install.mjs';

/** What the compiler must refuse in the hero collector. Were a type `any`, its line would be an error. */
const MISTAKES = `import { defineChecks, defineRules } from 'castellan/rules';
import type { TestPlayer } from 'castellan/testing';
import { createGameClient } from 'castellan-sdk';
import { schema } from '../generated/client.js';

defineRules({
  async clearStage({ content, player }, args) {
    // @ts-expect-error No such field of content.
    content.stages.get('quay').cost;
    // @ts-expect-error No such table, since its module is off.
    content.levels;
    // @ts-expect-error No such argument.
    args.stage;
    // @ts-expect-error No such field of state.
    await player.state.ownedHeroes.put({ id: 'wick', levle: 2 });
    // @ts-expect-error It has no default.
    await player.state.stageRecords.put({ id: 'quay' });
    return player.state.stageRecords.get(args.stageId);
  },
  // @ts-expect-error The result lacks a field.
  upgradeHero: () => ({ id: 'wick' }),
  async teamPower({ player }) {
    // @ts-expect-error A query cannot write.
    await player.state.ownedHeroes.put({ id: 'wick' });
    return 0;
  },
});
// @ts-expect-error It is not declared.
defineRules({ clearStages: () => 1 });
// @ts-expect-error No such field to blame.
defineChecks({ stages: ({ problem }) => problem('ends', 'is wrong') });

const game = createGameClient({ url: '', schema });
// @ts-expect-error An argument is missing.
game.mutate('clearStage', { stageId: 'quay' }, ['stars']);
// @ts-expect-error It was not asked for.
(await game.mutate('upgradeHero', { heroId: 'wick' }, ['level'])).shards;
// @ts-expect-error It is server-only.
(await game.loadContent()).tables.heroes[0].notes;
// @ts-expect-error An argument has another type.
(player: TestPlayer) => player.mutate('upgradeHero', { heroId: 1 });
`;

/** With the libraries' declarations checked too, which the project's own settings skip. */
export function tryTypes(project) {
  writeFileSync(join(project, 'test/mistakes.ts'), MISTAKES);
  run(project, process.execPath, toolPath('typescript-native', 'tsc'), '--skipLibCheck', 'false');
}

/** In a folder that has only installed the package. It keeps that dependency, and gains the SDK from the package. */
export function tryInit(folder) {
  const manifest = () => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { castellan } = manifest().dependencies;
  const [command, env] = [join(folder, 'node_modules/.bin/castellan'), readFileSync(join(folder, '.env'), 'utf8')];
  assert.match(run(folder, command, 'init'), /Kept your \.env/);
  assert.equal(readFileSync(join(folder, '.env'), 'utf8'), env);
  assert.equal(manifest().dependencies.castellan, castellan);
  assert.ok(existsSync(join(folder, manifest().dependencies['castellan-sdk'].replace('file:', ''))));
  // What a release's users could import stays importable beside the package's exports.
  run(folder, process.execPath, '-e', `require.resolve('castellan/api/schema/game.graphql')`);
}
