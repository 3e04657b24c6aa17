import { expect, type Page } from '@playwright/test';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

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
