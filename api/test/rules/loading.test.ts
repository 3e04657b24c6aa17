import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadModel } from '../../src/content';
import { StartupError } from '../../src/core/errors';
import { loadRules } from '../../src/rules';

const IMPORT = "import { defineChecks, defineHooks, defineRules } from 'castellan/rules';\n";
const PING = 'extend type Mutation {\n  ping: Int @player\n}';
const PONG = `${IMPORT}defineRules({\n  ping: () => 1,\n});`;

async function load(sdl: string, files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-rules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ 'game.graphql': sdl, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return loadRules({ rulesDir: Object.keys(files).length > 0 ? folder : undefined }, loadModel([], folder));
}

async function expectStop(loading, message) {
  const error = await loading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toContain(message);
}

test("loads helpers, JSON and the studio's packages, but no tests", async () => {
  const { definitions } = await load(PING, {
    'package.json': '{ "sideEffects": false }',
    'tsconfig.json': '{ "compilerOptions": { "paths": { "castellan/rules": ["./types.d.ts"] } } }',
    'types.d.ts': 'export {};',
    'ping.test.ts': 'throw new Error("A test was loaded.");',
    'node_modules/twice/index.js': 'module.exports = (n) => 2 * n;',
    'base.json': '21',
    '玩法/ping.ts': `${IMPORT}import twice from 'twice';\nimport base from '../base.json';\ndefineRules({\n  ping: (): number => twice(base),\n});`,
  });
  expect(definitions.map(({ place, body }) => [String(place), body()])).toEqual([['玩法/ping.ts, line 5', 42]]);
});

test.each([
  [{}, 'game.graphql, line 2: Mutation.ping has no rule. Set RULES_DIR'],
  [{ 'a.ts': PONG.replace('ping', 'pnig') }, 'a.ts, line 3: The rule pnig has no declaration.'],
  [{ 'a.ts': IMPORT }, 'game.graphql, line 2: Mutation.ping has no rule. Give it one'],
  [{ 'a.ts': PONG, 'b.ts': `\n${PONG}` }, 'b.ts, line 4: The rule ping is already defined in a.ts, line 3.'],
  [{ 'a.ts': PONG.replace('1,', '1,\n  ping() {},') }, 'a.ts, line 4: Duplicate key "ping"'],
  [{ 'a.ts': `${PONG}\nconst = 1;` }, 'a.ts, line 5: Expected identifier'],
  [{ 'a.ts': `${PONG}\nimport './gone';` }, 'a.ts, line 5: Could not resolve "./gone"'],
  [{ 'a.ts': `${PONG}\nimport 'no-such-package';` }, "a.ts, line 5: Cannot find module 'no-such-package'"],
  [{ 'a.ts': `${PONG}\nawait 1;` }, 'a.ts, line 5: Top-level await cannot be used in rules'],
  [{ 'a.ts': `${PONG}\nthrow new Error('No key.');` }, 'a.ts, line 5: No key.'],
  [{ 'a.ts': `${PONG}\n[1].forEach( async () => {});` }, 'a.ts, line 5: forEach does not wait'],
  [{ 'a.ts': PONG.replace('() => 1', '1') }, 'a.ts, line 3: The rule ping must be a function.'],
  [{ 'a.ts': `${PONG}\ndefineHooks({ signIn() {} });` }, 'a.ts, line 5: There is no hook signIn.'],
  [{ 'a.ts': `${PONG}\ndefineChecks({ stage() {} });` }, 'a.ts, line 5: The check stage must be named by the plural'],
])('stops at a mistake in the rules: %#', (files, message) => expectStop(load(PING, files), message));

const SECRET = 'type Secret @collection(plural: "secrets", serverOnly: true) { id: ID! n: Int }';
test.each([
  ['extend type Query { a: Int }', 'Query.a needs either @player, or @public'],
  [
    'extend type Query { a: Int @requires(permission: "players.read") }',
    'Query.a has @requires, but rules serve players only',
  ],
  ['type Query { a: Int @public }', 'Query is built in. Write "extend type Query".'],
  ['extend type Query { a: Int @public @serverOnly }', 'Query.a cannot have @serverOnly.'],
  ['type B { n: Int @serverOnly } extend type Query { a: B @public }', 'B.n cannot have @serverOnly.'],
  [
    'type B { n: Int } extend type Query { a(b: B): Int @public }',
    'a(b) is an argument, so B must be declared with "input".',
  ],
  ['input B { n: Int } extend type Query { a: B @public }', 'a cannot have B as a result.'],
  ['extend type Query { a(b: ID @reference(to: "B")): Int @public }', 'a(b) refers to B, which is not a collection.'],
  [`${SECRET} type B { s: Secret } extend type Query { a: B @public }`, 'B.s would show clients Secret'],
  ['extend type Query { a: Int @public } extend type Mutation { a: Int @player }', 'a is both a query and a mutation'],
  ['type B @collection(plural: "bs") { id: ID! n: Int @player }', 'B.n is no operation.'],
])('stops at the declaration %s', (sdl, message) =>
  expectStop(load(`\n${sdl}`, {}), `game.graphql, line 2: ${message}`),
);
