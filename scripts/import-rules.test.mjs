import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inProject } from './lib/project.mjs';
import { toolPath } from './lib/run.mjs';

const FILES = {
  'api/src/core/upward.ts': ['../content/a'],
  'api/src/content/a.ts': ['./b'],
  'api/src/content/b.ts': ['./a'],
  'api/src/features/economy/bag/index.ts': [],
  'api/src/features/economy/bag/add.ts': [],
  'api/src/features/economy/shop/index.ts': [],
  'api/src/features/economy/shop/proper.ts': ['../bag', '../../team/one', '../../../content/a'],
  'api/src/features/economy/shop/prying.ts': ['../bag/add'],
  'api/src/features/team/one/index.ts': [],
  'api/src/features/team/one/use.ts': ['../two'],
  'api/src/features/team/two/index.ts': [],
  'api/src/features/team/two/use.ts': ['../one'],
  'api/src/features/shared/settings/upward.ts': ['../../economy/bag'],
  'api/src/modules/chess/index.ts': ['../../features/economy/shop'],
  'api/src/modules/darts/index.ts': ['../chess'],
  'api/src/built-in.ts': ['./modules/darts'],
  'api/src/http/naming.ts': ['../modules/darts'],
  'admin/src/ui/peek.ts': ['../../../api/src/features/economy/bag'],
};

test('the import rules catch each kind of violation, and nothing else', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'castellan-imports-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, imports] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), imports.map((target) => `import '${target}';\n`).join(''));
  }

  const args = [
    toolPath('dependency-cruiser', 'depcruise'),
    '--config',
    inProject('.dependency-cruiser.mjs'),
    'api',
    'admin',
  ];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', env: { NO_COLOR: '1' } });

  expect([...stdout.matchAll(/error ([\w-]+: \S+)/g)].map(([, violation]) => violation).sort()).toEqual([
    'clients-know-only-the-sdl: admin/src/ui/peek.ts',
    'features-meet-through-index: api/src/features/economy/shop/prying.ts',
    'layers-run-one-way: api/src/core/upward.ts',
    'layers-run-one-way: api/src/features/shared/settings/upward.ts',
    'modules-stand-apart: api/src/modules/darts/index.ts',
    'no-cycles-between-features: api/src/features/team/one',
    'no-cycles-between-features: api/src/features/team/two',
    'no-cycles: api/src/content/a.ts',
    'only-the-list-names-modules: api/src/http/naming.ts',
  ]);
  expect(status).not.toBe(0);
});
