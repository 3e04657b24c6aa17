import type { Page } from '@playwright/test';
import { field } from '../support/console';

export async function writeMessage(page: Page, title: string) {
  await field(page, 'Title').fill(title);
  await field(page, 'Text').fill('Thank you for playing.');
}

export async function attachCoins(page: Page, amount: number) {
  await page.getByRole('button', { name: /^Add.*Currencies/ }).click();
  await page.getByRole('combobox', { name: 'Currency' }).click();
  await page.getByRole('option', { name: /^Coins/ }).click();
  await field(page, 'Amount').fill(String(amount));
}

export async function inboxOf(player, title: string) {
  const { inbox } = await player.ask('{ inbox { nodes { id title } } }');
  return inbox.nodes.filter((mail) => mail.title === title);
}
