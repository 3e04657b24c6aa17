import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from './lib/project.mjs';

const sourceOf = (folder, ending) =>
  readdirSync(inProject(folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(inProject(folder, name), 'utf8'))
    .join('\n');

const selectorsIn = (source) => [...source.matchAll(/\bselectors\.(?!mjs)(\w+)/g)].map(([, name]) => name);

test('the Cypress specs look only for what the Playwright specs find too', () => {
  expect(sourceOf('e2e/cypress', '.cy.js')).not.toMatch(/\bcy\.(get|contains)\(|find\((?!selectors\.)/);
  const tried = selectorsIn(sourceOf('e2e/specs', '.spec.ts'));
  expect(selectorsIn(sourceOf('e2e/cypress', '.js')).filter((name) => !tried.includes(name))).toEqual([]);
});
