import sharp from 'sharp';
import { askGame } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field, publish, save } from '../support/console';
import { expect, test } from '../support/fixtures';

const draw = (background: string) =>
  sharp({ create: { width: 640, height: 480, channels: 3, background } })
    .png()
    .toBuffer();
const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'image/png', buffer });

test('pictures are uploaded, chosen, published and then kept', async ({ page, admin, server }) => {
  const tiles = page.getByRole('list', { name: 'Pictures' });
  const create = 'mutation ($input: CreateLevelInput!) { createLevel(input: $input) { id } }';
  for (const level of [9001, 9002]) {
    const imageUrl = `/assets/pictures/${'0'.repeat(64)}.png`;
    const words = { answer: `picture ${level}`, hint1: 'a', hint2: 'b', hint3: 'c' };
    await admin.ask(create, { input: { id: `picture-${level}`, level, sortOrder: level, imageUrl, ...words } });
  }

  await test.step('upload several', async () => {
    await page.goto('/admin/pictures');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Upload').click();
    const files = [file('teal.png', await draw('teal')), file('gold.png', await draw('gold'))];
    await (await chooser).setFiles([...files, file('logo.png', Buffer.from('<svg></svg>'))]);
    await expect(page.getByText('SVG files are not accepted')).toBeVisible();
    await expect(tiles.getByRole('link')).toHaveCount(2);
    await expect(tiles.locator('img').first()).toHaveJSProperty('naturalWidth', 320);
    await checkAccessibility(page);
  });

  await test.step('drop one on a field, then choose another', async () => {
    await page.goto('/admin/content/levels/picture-9001');
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'navy.png'));
        return transfer;
      },
      [...(await draw('navy'))],
    );
    await field(page, 'Picture').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByText('navy.png · 640 × 480')).toBeVisible();

    await button(page, 'Choose').click();
    await expect(tiles.getByRole('button', { name: /navy/ })).toHaveAttribute('aria-current', 'true');
    await checkAccessibility(page);
    await tiles.getByRole('button', { name: /teal/ }).press('Enter');
    await expect(button(page, 'Choose')).toBeFocused();
    await save(page);
  });

  await test.step('publish despite the level whose picture is missing', async () => {
    await page.getByRole('link', { name: '2 unpublished changes' }).click();
    await expect(page.getByRole('alert')).toContainText(/picture 9002.*has not been uploaded/);
    await expect(button(page, 'Publish 2 changes')).toBeDisabled();
    await page.getByRole('checkbox', { name: 'Publish despite 1 warning' }).check();
    await publish(page, 'Pictures');

    const { levels } = await askGame(server.url, '{ levels { id imageUrl } }');
    const { imageUrl } = levels.find(({ id }) => id === 'picture-9001');
    expect(await (await page.request.get(imageUrl)).body()).toEqual(await draw('teal'));
  });

  await test.step('only an unused one can be deleted', async () => {
    const dialog = page.getByRole('dialog');
    async function tryToDelete(name: RegExp) {
      await page.getByRole('link', { name: 'Pictures', exact: true }).first().click();
      await tiles.getByRole('link', { name }).click();
      await button(page, 'Delete').click();
      await field(page, 'Reason').fill('Tidying up');
      await dialog.getByRole('button', { name: 'Delete' }).click();
    }
    await tryToDelete(/teal/);
    await expect(dialog).toContainText(/cannot be deleted.*picture 9001/);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('listitem').filter({ hasText: 'picture 9001' })).toContainText('Live');
    await checkAccessibility(page);

    await tryToDelete(/gold/);
    await expect(tiles.getByRole('link')).toHaveText([/navy/, /teal/]);
  });
});
