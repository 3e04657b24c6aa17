import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { newSegment } from '../../../../../test/helpers/addressing';
import { campaigns } from '../../../../../test/helpers/campaigns';
import { after, passTime } from '../../../../../test/helpers/change-set';
import { editor } from '../../../../../test/helpers/content';
import { paymentsOf, worth } from '../../../../../test/helpers/payments';
import { newGuest } from '../../../../../test/helpers/player';
import { HOUR, MINUTE } from '../../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const payments = paymentsOf(server);

/** A product of `live` coins, or none, that a campaign gives with 200. */
async function onSale(live: number | null, input = {}) {
  const id = `pack-${randomUUID().slice(0, 8)}`;
  if (live === null) await editor(server.owner).create('product', { id, name: id, reward: worth(200) });
  else {
    await payments.publish({ id, reward: worth(live) });
    await editor(server.owner).update('product', id, { reward: worth(200) });
  }
  const campaign = await campaigns(server.owner).start(input);
  async function paid(player, purchasedAt?: string) {
    const { received, waitReason } = await payments.record(player, id, { purchasedAt });
    return waitReason ?? received.currencies[0].amount;
  }
  return { id, paid, end: () => campaigns(server.owner).do('end', { id: campaign.id }) };
}

test('the time of the purchase decides, however late its payment arrives, and only for the audience', async () => {
  const club = await newSegment(server);
  const [member, other] = [await club.newMember(), await newGuest(server)];
  const [before, during] = [after(server, 30 * MINUTE), after(server, 90 * MINUTE)];
  const { paid } = await onSale(100, {
    segmentId: club.id,
    startsAt: after(server, HOUR),
    endsAt: after(server, 2 * HOUR),
  });
  await passTime(server, 90 * MINUTE);
  expect([await paid(member), await paid(other), await paid(member, before)]).toEqual([200, 100, 100]);
  await passTime(server, 2 * HOUR);
  expect([await paid(member), await paid(other, during), await paid(member, during)]).toEqual([100, 100, 200]);
});

test.each([
  [100, [200, 100]],
  [300, [300, 300]],
  [null, [200, 'UNKNOWN_PRODUCT']],
])('a sheet that was open as the window closed gets the better of the sale and %s', async (live, expected) => {
  const player = await newGuest(server);
  const { paid } = await onSale(live, { endsAt: after(server, HOUR) });
  await passTime(server, HOUR + MINUTE);
  const justAfter = await paid(player);
  await passTime(server, 10 * MINUTE);
  expect([justAfter, await paid(player)]).toEqual(expected);
});

test('a campaign that was ended by hand covers no later purchase', async () => {
  const player = await newGuest(server);
  const { paid, end } = await onSale(100);
  await passTime(server, HOUR);
  await end();
  expect([await paid(player), await paid(player, after(server, -MINUTE))]).toEqual([100, 200]);
});

test('a first purchase is a first purchase once, also for two that arrive together', async () => {
  const conditions = [{ trait: 'payments', operator: 'IS', value: '0' }];
  await editor(server.owner).create('segment', { id: 'non-payers', name: 'Non-payers', conditions });
  await editor(server.owner).publish();
  const player = await newGuest(server);
  const { paid } = await onSale(100, { segmentId: 'non-payers' });
  expect((await Promise.all([paid(player), paid(player)])).sort()).toEqual([100, 200]);
});

test('staff can deliver a product that only a past campaign had', async () => {
  const player = await newGuest(server);
  const { id, end } = await onSale(null);
  await end();
  const waiting = await payments.record(player, id);
  expect(waiting.waitReason).toBe('UNKNOWN_PRODUCT');
  expect(await payments.deliver(waiting)).toMatchObject({ state: 'PAID', received: worth(200) });
});

test('a campaign that waits after a restore covers only what was bought before it, or after its release', async () => {
  const player = await newGuest(server);
  const { paid } = await onSale(100);
  await passTime(server, HOUR);
  const now = server.clock.now();
  await server.db.restore.create({ data: { fileName: 'old.backup', backupAt: now, restoredAt: now, audited: true } });
  await server.app.services.content.refresh();
  expect([await paid(player), await paid(player, after(server, -MINUTE))]).toEqual([100, 200]);
  await passTime(server, HOUR);
  await server.owner.query('mutation { releaseHeldJobs(reason: "Checked") }');
  expect([await paid(player), await paid(player, after(server, -MINUTE))]).toEqual([200, 100]);
});
