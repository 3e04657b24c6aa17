import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { afterAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { findBreaks, readBaseline, rewriteBaseline } from './baseline.mjs';
import { commandSurface, settingSurface } from './command-surface.mjs';
import { contractOf, schemaBreaks } from './schema-breaks.mjs';
import { sdkSurface } from './sdk-surface.mjs';
import { surfaceBreaks } from './surface.mjs';

const folder = mkdtempSync(join(tmpdir(), 'castellan-compatibility-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SDL = `
  directive @public on FIELD_DEFINITION
  directive @player on FIELD_DEFINITION
  directive @ungated on FIELD_DEFINITION
  directive @label(en: String) on FIELD_DEFINITION
  directive @requires(permission: String!) on FIELD_DEFINITION | ENUM_VALUE
  directive @constraint(min: Float, max: Float, pattern: String) on ARGUMENT_DEFINITION
  enum Sort { NAME EMAIL }
  type Query {
    status: String! @public @ungated @label(en: "Status")
    players(first: Int = 50 @constraint(max: 200), sort: Sort): [String] @requires(permission: "players.read")
  }`;

test.each([
  ['status:', 'state:', 'Query.status was removed.'],
  ['status: String!', 'status: String', 'Query.status changed type from String! to String.'],
  ['sort: Sort', 'sort: Sort, zone: ID!', 'A required arg zone on Query.players was added.'],
  ['= 50', '= 20', 'Query.players arg first has changed defaultValue from 50 to 20.'],
  ['@public @ungated', '@ungated', 'Query.status is no longer @public.'],
  ['@public @ungated', '@public @player @ungated', 'Query.status now needs a player.'],
  ['@public @ungated', '@public', 'Query.status is no longer @ungated.'],
  ['players.read', 'owner', 'Query.players now requires owner.'],
  ['EMAIL', 'EMAIL @requires(permission: "email")', 'Sort.EMAIL now requires email.'],
  ['max: 200', 'max: 100', 'Query.players(first:) has a tighter limit, max: 100.'],
  ['max: 200', 'max: 200, min: 1', 'Query.players(first:) has a tighter limit, min: 1.'],
  ['max: 200', 'max: 500', undefined],
  ['EMAIL', 'EMAIL LEVEL', undefined],
  ['@requires(permission: "players.read")', '@public', undefined],
  ['"Status")', '"State") time(zone: ID!): Int @player', undefined],
])('in a schema, %s becoming %s', (from, to, expected) => {
  expect(schemaBreaks(contractOf(SDL), contractOf(SDL.replace(from, to)))).toEqual(expected ? [expected] : []);
});

describe("the SDK's exports", () => {
  const SOURCE = `
    export interface Options { url: string; retries?: number; mode: 'fast' | 'safe' }
    export type Code = 'BUSY' | 'BANNED';
    export type Spare = { note: string };
    interface Row { id: string; name: string }
    export class Failure { private tries = 0; code: Code = 'BUSY' }
    export declare function open(options: Options): { load(id: string): Promise<Row[]>; close(): void };`;

  function breaksAfter(...edits) {
    const surfaces = [SOURCE, edits.reduce((source, [from, to]) => source.replaceAll(from, to), SOURCE)].map((text) => {
      writeFileSync(join(folder, 'index.ts'), text);
      return sdkSurface(join(folder, 'index.ts'));
    });
    return surfaceBreaks(...surfaces).sort();
  }

  test('may grow, and change in private', () => {
    const edits = [
      ['retries?: number', 'retries?: number | string; timeout?: number'],
      ['load(id: string)', 'load(key: string, fresh?: boolean)'],
      ['close()', 'count(table: string): number; close()'],
      [`'BANNED'`, `'BANNED' | 'FULL'`],
      ['Row', 'Entry'],
      ['private tries', 'private attempts'],
    ];
    expect(breaksAfter(...edits)).toEqual([]);
  });

  test('may say more exactly what it gives, but not less', () => {
    const giving = (...options) => ({ result: ['gives', ...options] });
    expect(surfaceBreaks(giving('string'), giving('"GET"', '"POST"'))).toEqual([]);
    expect(surfaceBreaks(giving('unknown'), giving('string', 'undefined'))).toEqual([]);
    expect(surfaceBreaks(giving('string'), giving('unknown'))).toEqual(['result now gives unknown.']);
  });

  test('may not lose or narrow anything', () => {
    const edits = [
      ['export type Code', 'type Code'],
      ['note: string', 'text: string'],
      ['export class Failure', 'export type { Failure }; class Failure'],
      ['retries?: number', 'retries: number; key: string'],
      [` | 'safe'`, ''],
      ['name: string', 'name: string | null'],
      ['close()', 'end()'],
    ];
    expect(breaksAfter(...edits)).toEqual([
      'Failure was removed.',
      'open > () > close was removed.',
      'open > () > load > () > <Promise> > <Array> > name now gives null.',
      'open > (1) > key is new and required.',
      'open > (1) > mode no longer accepts "safe".',
      'open > (1) > retries no longer accepts undefined.',
      'type Code was removed.',
      'type Failure now gives object.',
      'type Spare > note was removed.',
    ]);
  });
});

test('commands, flags and arguments may be added, but not removed or required', () => {
  const order = (...choices) => new Option('--order <order>').choices(choices);
  const [before, after] = [new Command('tool'), new Command('tool')];
  before.command('start').argument('[file]').option('--demo').addOption(order('dmy', 'mdy'));
  before.command('doctor').option('--quick');
  after
    .command('start')
    .argument('<file>')
    .option('--new')
    .requiredOption('--key <key>')
    .addOption(order('dmy', 'ymd'));
  after.command('backup').argument('<file>');

  expect(surfaceBreaks(commandSurface(before), commandSurface(after))).toEqual([
    'tool start > argument 1 no longer accepts undefined.',
    'tool start > --demo was removed.',
    'tool start > --order no longer accepts "mdy".',
    'tool doctor was removed.',
    'tool start > --key is new and required.',
  ]);
});

test('settings keep their names, choices and defaults', () => {
  const text = z.string();
  const before = { HOST: text.optional(), PORT: text.default('4000'), LOG: z.enum(['info', 'off']).optional() };
  const after = { NEW: text.optional(), KEY: text, PORT: text.default('80'), LOG: z.enum(['info', 'all']).optional() };

  expect(surfaceBreaks(settingSurface(z.object(before)), settingSurface(z.object(after)))).toEqual([
    'setting > HOST was removed.',
    'setting > PORT no longer accepts the default 4000.',
    'setting > LOG no longer accepts "off".',
    'setting > KEY is new and required.',
  ]);
});

describe('the baseline', () => {
  const sdk = { open: ['gives', 'function'] };
  const released = {
    version: '1.2.0',
    migrations: { '1_a': 'x', '3_c': 'y' },
    game: SDL,
    admin: SDL,
    sdk,
    commands: {},
  };

  test('holds released migrations as they are', () => {
    expect(findBreaks(released, { ...released, migrations: { '1_a': 'z', '2_b': 'n', '4_d': 'n' } })).toEqual([
      'migrations: 1_a is released, and was edited.',
      'migrations: 3_c is released, and was removed.',
      'migrations: 2_b is new, and must sort after 3_c.',
    ]);
  });

  test('takes a break only with a new major version, and an edited migration never', () => {
    const path = join(folder, 'baseline');
    const broken = { ...released, sdk: {}, admin: SDL.replace('status:', 'state:') };
    const breaks = ['admin: Query.status was removed.', 'sdk: open was removed.'];
    rewriteBaseline(path, released);

    expect(rewriteBaseline(path, { ...broken, version: '1.3.0' }).refused).toEqual(breaks);
    expect(rewriteBaseline(path, { ...broken, version: '2.0.0', migrations: {} }).refused).toHaveLength(2);
    expect(readBaseline(path)).toEqual(released);

    expect(rewriteBaseline(path, { ...broken, version: '2.0.0' })).toEqual({ refused: [], accepted: breaks });
    expect(readBaseline(path)).toEqual({ ...broken, version: '2.0.0' });
  });
});
