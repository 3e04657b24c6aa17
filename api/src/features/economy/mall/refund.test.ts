import { expect, it } from 'vitest';
import { startServer } from '../../../../test/harness';
import { actor } from '../../../../test/helpers/community';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';

it('refuses a refund into the wallet of a deleted character, until it is restored', async () => {
  const server = await startServer({ sample: true, env: { MODULES: 'none' } });
  const offer = { id: 'golden-apple', itemId: 'orchard-apple', currencyId: 'gold', price: 7 };
  await editor(server.owner).create('mallPrice', offer);
  await server.owner.query('mutation { publish(note: "Apples", acceptWarnings: true) { version } }');
  const player = await newShopper(server);
  await server.owner.query(ADJUST, player.change('gold', 10));
  const before = await player.balances();
  const { purchase } = await player.query(PURCHASE, order(offer.id, offer.price));
  const character = { id: player.characterId, reason: 'Asked' };
  const refund = `mutation { refundPurchase(id: "${purchase.id}", reason: "Asked") { id } }`;

  await actor(server.owner).act('deleteCharacter', character);
  expect(await server.owner.error(refund)).toMatchObject({ code: 'NOT_ALLOWED', messageKey: 'payerDeleted' });
  await actor(server.owner).act('restoreCharacter', character);
  await server.owner.query(refund);
  expect(await player.balances()).toEqual(before);
});
