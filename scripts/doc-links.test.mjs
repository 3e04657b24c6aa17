import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from './lib/doc-links.mjs';
import { inProject, root } from './lib/project.mjs';

test('every relative link of the docs leads to a file and a heading', async () => {
  const pages = [
    ...readdirSync(root),
    ...readdirSync(inProject('docs'), { recursive: true }).map((path) => join('docs', path)),
    'sdk/README.md',
  ].filter((path) => path.endsWith('.md'));
  expect(pages).toContain(join('docs', 'operators', 'README.md'));
  expect(await brokenLinks(root, pages)).toEqual([]);
});

test('a missing file, picture or heading is found, and nothing else', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-links-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pages = {
    'a.md': [
      '# Start',
      '[good](b.md) [good](b.md#a-players-id) [good](b.md#twice-1) [good](#start) [outside](https://example.com/x)',
      '`[code](gone.md)`',
      '[bad](gone.md) ![bad](gone.webp) [bad](b.md#comment) [bad](#twice)',
    ],
    'b.md': ["# A player's `id`", '## Twice', '## Twice', '```sh\n# comment\n```'],
  };
  for (const [name, blocks] of Object.entries(pages)) writeFileSync(join(folder, name), blocks.join('\n\n'));
  expect(await brokenLinks(folder, Object.keys(pages))).toEqual([
    'a.md: gone.md',
    'a.md: gone.webp',
    'a.md: b.md#comment',
    'a.md: #twice',
  ]);
});
