import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolPath } from '../lib/run.mjs';
import { run } from './install.mjs';

const USE = `import { createClient, type Client, type Schema } from 'castellan-sdk';
export const client: Client = createClient({ url: 'https://game.example.com' });
// @ts-expect-error The types are there, and not \`any\`.
export const level: Schema.Level = 1;
`;

export function trySdk(folder) {
  const node = (...args) => run(folder, process.execPath, ...args).trim();
  assert.equal(node('-p', `typeof require('castellan-sdk').createClient`), 'function');
  assert.equal(node('-e', `import('castellan-sdk').then((sdk) => console.log(typeof sdk.createClient))`), 'function');

  writeFileSync(join(folder, 'game.mts'), USE);
  node(toolPath('typescript-native', 'tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'game.mts');
}
