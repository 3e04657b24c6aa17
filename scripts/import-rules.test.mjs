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
  'api/src/features/mail/index.ts': [],
  'api/src/features/mail/send.ts': [],
  'api/src/features/shop/index.ts': [],
  'api/src/features/shop/proper.ts': ['../mail', '../../content/a'],
  'api/src/features/shop/prying.ts': ['../mail/send'],
  'api/src/features/one/index.ts': [],
  'api/src/features/one/use.ts': ['../two'],
  'api/src/features/two/index.ts': [],
  'api/src/features/two/use.ts': ['../one'],
  'admin/src/ui/peek.ts': ['../../../api/src/features/mail'],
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
    'features-meet-through-index: api/src/features/shop/prying.ts',
    'layers-run-one-way: api/src/core/upward.ts',
    'no-cycles-between-features: api/src/features/one',
    'no-cycles-between-features: api/src/features/two',
    'no-cycles: api/src/content/a.ts',
  ]);
  expect(status).not.toBe(0);
});
