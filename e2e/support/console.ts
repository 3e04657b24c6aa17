import { expect, type Locator, type Page } from '@playwright/test';

interface Selector {
  css: string;
  text?: RegExp;
  isLabel?: boolean;
}

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Takes one of `selectors`, and finds it as the Cypress specs do. */
export async function find(page: Page, { css, text, isLabel }: Selector): Promise<Locator> {
  const found = page.locator(css, { hasText: text }).first();
  await expect(found).toBeVisible();
  return isLabel ? page.locator(`[id="${await found.getAttribute('for')}"]`) : found;
}

export const click = async (page: Page, selector: Selector) => (await find(page, selector)).click();
export const fill = async (page: Page, selector: Selector, text: string) => (await find(page, selector)).fill(text);

/** Opens the page's group in the menu first, if that is folded. */
export async function openFromMenu(page: Page, item: Selector) {
  const link = page.locator(item.css, { hasText: item.text }).first();
  await link.waitFor({ state: 'attached' });
  if (await link.isHidden()) await link.locator('xpath=ancestor::details/summary').click();
  await link.click();
}

export async function save(page: Page, name = 'Save') {
  await button(page, name).click();
  await expect(page.getByText('Saved to the draft').first()).toBeVisible();
}

/** On the review page. */
export async function publish(page: Page, note: string) {
  await field(page, 'Release note').fill(note);
  await page.getByRole('button', { name: /^Publish \d+ change/ }).click();
  await expect(page.getByText(/^Version \d+ is live$/)).toBeVisible();
}
