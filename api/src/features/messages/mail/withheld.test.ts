import { expect, it } from 'vitest';
import { startServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { HOUR } from '../../../core/clock';

const MAIL = '{ claimedAt reward { currencies { amount } items { itemId } } }';

it('pays what is published, and keeps a deleted item for when it returns', async () => {
  const server = await startServer({ sample: true, env: { MODULES: 'none' } });
  const { owner } = server;
  const player = await newShopper(server);
  await editor(owner).create('item', { id: 'lantern', name: 'Lantern' });
  await editor(owner).publish();
  const { version } = server.app.services.content.live;
  const expiresAt = new Date(server.clock.now().getTime() + HOUR).toISOString();
  const { sendMail } = await owner.query(`mutation { sendMail(requestId: "gift", input: {
    title: "Gift", body: "Gift", audience: { players: ["${player.id}"] }, expiresAt: "${expiresAt}",
    reward: { currencies: [{ currencyId: "coins", amount: 5 }], items: [{ itemId: "lantern", quantity: 1 }] }
  }) { id } }`);
  const { item } = await owner.query('{ item(id: "lantern") { revision } }');
  await owner.query(`mutation {
    deleteItem(id: "lantern", revision: ${item.revision}) { id }
    publish(note: "No lanterns", acceptWarnings: true) { version }
  }`);

  const claim = `mutation { claimMail(id: "${sendMail.id}") ${MAIL} }`;
  expect((await player.query(claim)).claimMail.reward).toEqual({ currencies: [{ amount: 5 }], items: [] });
  await player.query(claim);
  server.clock.advance(2 * HOUR);
  expect((await player.query(`{ inbox { nodes ${MAIL} } }`)).inbox.nodes).toEqual([
    { claimedAt: null, reward: { currencies: [], items: [{ itemId: 'lantern' }] } },
  ]);
  expect((await player.query('mutation { claimAllMail { claimed { id } } }')).claimAllMail.claimed).toEqual([]);

  await owner.query(`mutation { rollback(version: ${version}, reason: "Lanterns after all") { version } }`);
  await player.query(claim);
  await player.query('mutation { claimAllMail { hasMore } }');
  expect([(await player.balances()).coins, await player.bag()]).toEqual([5, [[0, 'lantern', 1]]]);
  expect(await doctorsFindings(server)).toEqual([]);
});
