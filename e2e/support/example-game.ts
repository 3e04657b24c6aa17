import type { Page } from '@playwright/test';
import { button } from './console';

export const PHONE = { width: 375, height: 667 };

export const tab = (game: Page, name: string) => game.getByRole('navigation').getByRole('link', { name });
export const heading = (game: Page, name: string) => game.getByRole('heading', { name });
export const balance = (game: Page, name: string) => game.getByRole('banner').getByAltText(name).locator('..');

/** Waits until the new guest hears events, and gives their id. */
export async function openGame(game: Page, path = '/play/'): Promise<string> {
  await game.setViewportSize(PHONE);
  const signedIn = game.waitForResponse((response) => !!response.request().postData()?.includes('signInWithDevice'));
  const listening = game
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"second"')));
  await game.goto(path);
  await listening;
  return (await (await signedIn).json()).data.result.account.id;
}

export async function guess(game: Page, answer: string) {
  await game.getByRole('textbox').fill(answer);
  await button(game, 'Check').click();
}
