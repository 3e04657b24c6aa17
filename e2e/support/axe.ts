import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Waits for the page to load, then fails on axe's serious and critical findings. */
export async function checkAccessibility(page: Page) {
  await expect(page.getByRole('status', { name: /Loading|加载中/ })).toHaveCount(0);
  await expect(page.getByText(/Page not found|could not be loaded/)).toHaveCount(0);
  // Every rule still runs, but axe does not describe the thousands of elements that pass.
  const builder = new AxeBuilder({ page, axeSource }).options({ resultTypes: ['violations'] });
  const { violations } = await builder.setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      page.url(),
    )
    .toEqual([]);
}
