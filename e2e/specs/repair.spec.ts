import { randomUUID } from 'node:crypto';
import { checkAccessibility } from '../support/axe';
import { button, field, publish, save } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

const OFFER = { id: 'elixir-deal', name: 'Elixir deal', itemId: 'grand-elixir', currencyId: 'coins', price: 500 };

test('an operator types 5 for 500, is warned, ships it, rolls back and repairs', async ({ page, admin, server }) => {
  await admin.ask('mutation ($input: CreateMallPriceInput!) { createMallPrice(input: $input) { id } }', {
    input: OFFER,
  });
  const good = await admin.publish('A deal');
  await signIn(page, await admin.createStaff('operator'));

  await page.goto(`/admin/content/mallPrices/${OFFER.id}`);
  await field(page, 'Price').fill('5');
  await save(page);
  await page.getByRole('link', { name: '1 unpublished change' }).click();
  await expect(page.getByRole('alert')).toContainText('falls from 500 to 5');
  await expect(button(page, 'Publish 1 change')).toBeDisabled();
  await page.getByRole('link', { name: 'Mall prices › Elixir deal › Price' }).click();
  await expect(page.getByRole('article', { name: OFFER.name })).toBeFocused();
  await field(page, 'Publish despite 1 warning').check();
  await publish(page, 'Cheaper elixirs');
  const bad = await admin.liveVersion();

  const [keeper, drinker] = [await createPlayer(server.url, 'Keeper'), await createPlayer(server.url, 'Drinker')];
  for (const player of [keeper, drinker]) {
    await admin.ask(`mutation {
      adjustBalance(accountId: "${player.id}", currencyId: "coins", amount: 10, reason: "Gift", requestId: "${randomUUID()}") { id }
    }`);
    await player.ask(
      `mutation { purchase(mallPriceId: "${OFFER.id}", quantity: 2, expectedPrice: 5, requestId: "buy") { id } }`,
    );
  }
  await drinker.ask(`mutation {
    useItem(characterId: "${drinker.character.id}", slot: 0, itemId: "grand-elixir", requestId: "drink") { __typename }
  }`);

  await page.goto(`/admin/releases/${good}`);
  await button(page, 'Roll back to this version').click();
  await field(page, 'Reason').fill('Wrong price');
  await button(page, 'Roll back').click();
  await expect(page.getByText(`500 → 5 · version ${bad} · 2 players affected`)).toBeVisible();
  await page.getByRole('link', { name: 'Repair Elixir deal' }).click();

  await test.step('of several prices, none is taken for wrong until it is chosen', async () => {
    await expect(button(page, 'Start repair…')).toBeEnabled();
    const chosen = page.url();
    const fair = await createPlayer(server.url, 'Fair');
    await admin.ask(`mutation {
      adjustBalance(accountId: "${fair.id}", currencyId: "coins", amount: 500, reason: "Gift", requestId: "${randomUUID()}") { id }
    }`);
    await fair.ask(`mutation { purchase(mallPriceId: "${OFFER.id}", expectedPrice: 500, requestId: "buy") { id } }`);
    await page.goto(`/admin/repairs/new?subjectId=${OFFER.id}&fromVersion=${bad}&toVersion=${bad + 1}`);
    await expect(page.getByRole('radio', { name: 'Every price' })).not.toBeChecked();
    await expect(button(page, 'Start repair…')).toBeDisabled();
    await page.getByRole('radio', { name: 'Every price' }).check();
    await expect(button(page, 'Start repair…')).toBeEnabled();
    await page.goto(chosen);
  });

  await expect(page.getByText('1 player falls short')).toBeVisible();
  await expect(page.getByRole('row', { name: drinker.id })).toContainText(
    /1\s*Grand Elixir.*5\s*Coins.*1\s*Grand Elixir/,
  );
  await checkAccessibility(page);
  await button(page.getByRole('row', { name: drinker.id }), 'Leave out').click();
  await expect(page.getByText('Repairs 1 of 1 player.')).toBeVisible();
  await button(page, 'Include again').click();
  await expect(page.getByText('Repairs 2 of 2 players.')).toBeVisible();
  await button(page, 'Start repair…').click();
  await field(page, 'Reason').fill('Sold at 5 instead of 500');
  await field(page, 'Send these players an apology by mail').check();
  await button(page, 'Repair 2 players').click();
  await expect(page.getByText('2 of 2 players done')).toBeVisible();
  await expect(page.getByRole('row', { name: drinker.id })).toContainText('Fell short');
  await checkAccessibility(page);

  for (const [player, amount] of [
    [keeper, 10],
    [drinker, 5],
  ]) {
    expect(
      await player.ask(`{
        playerSnapshot { balances { currencyId amount } }
        character(id: "${player.character.id}") { bag { itemId } }
        inbox { nodes { title } }
      }`),
    ).toEqual({
      playerSnapshot: { balances: expect.arrayContaining([{ currencyId: 'coins', amount }]) },
      character: { bag: [] },
      inbox: { nodes: expect.arrayContaining([{ title: 'We corrected a mistake' }]) },
    });
  }
  expect(await server.run('doctor')).toContain('Every balance equals the sum of its ledger');
});

/** Makes the draft a campaign, in which a new player buys the offer for 5 coins, and ends it. */
async function sellInCampaign(admin, server, { name, offerId, buyer }) {
  const { startCampaign: campaign } = await admin.ask(
    `mutation { startCampaign(input: { name: "${name}" }, acceptWarnings: true) { id } }`,
  );
  const player = await createPlayer(server.url, buyer);
  await admin.ask(`mutation {
    adjustBalance(accountId: "${player.id}", currencyId: "coins", amount: 5, reason: "Gift", requestId: "${randomUUID()}") { id }
  }`);
  await player.ask(`mutation { purchase(mallPriceId: "${offerId}", expectedPrice: 5, requestId: "buy") { id } }`);
  await admin.ask(`mutation { endCampaign(id: "${campaign.id}", reason: "Too cheap") { id } }`);
  return { campaign, player };
}

test("a campaign's page leads to the repair of its wrong price", async ({ page, admin, server }) => {
  const offer = { ...OFFER, id: 'lantern', name: 'Lantern', price: 5 };
  await admin.ask('mutation ($input: CreateMallPriceInput!) { createMallPrice(input: $input) { id } }', {
    input: offer,
  });
  const { player } = await sellInCampaign(admin, server, {
    name: 'Lantern festival',
    offerId: 'lantern',
    buyer: 'Early',
  });

  await page.goto(`/admin/accounts/${player.id}?tab=purchases`);
  await page.getByRole('link', { name: 'Lantern festival' }).click();
  await page.getByRole('link', { name: 'Repair', exact: true }).click();
  await button(page, 'Repair Lantern').click();
  await expect(page.getByText('Repairs 1 of 1 player.')).toBeVisible();
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('a lead names its row as the form below it does', async ({ page, admin, server }) => {
    await admin.ask('mutation ($input: CreateMallPriceInput!) { createMallPrice(input: $input) { id } }', {
      input: { ...OFFER, id: 'kite', name: 'Kite', localizedName: { zh: '风筝' } },
    });
    await admin.publish('A kite');
    await admin.update('MallPrice', 'kite', { price: 5 });
    const { campaign } = await sellInCampaign(admin, server, { name: 'Windy days', offerId: 'kite', buyer: 'Flyer' });

    await page.goto(`/admin/repairs/new?overlayId=${campaign.id}`);
    const lead = page.getByRole('listitem').filter({ hasText: 'Windy days' });
    await expect(lead).toContainText('风筝');
    await lead.getByRole('button', { name: '风筝' }).click();
    await expect(page.getByRole('combobox', { name: '商城价格' })).toContainText('风筝');
  });
});
