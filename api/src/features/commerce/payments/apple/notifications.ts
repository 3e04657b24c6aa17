import type { Chore } from '../../../../core/background';
import { Refusal } from '../../../../core/errors';
import { isJsonObject } from '../../../../core/json';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import type { Route } from '../../../../routing';
import { reverseRefund } from '../records/refund';
import { lockTransaction } from '../records/stored-payment';
import { asStore, receiveUnasked, refundForStore } from '../stores/redeem';
import { catchUp } from '../stores/store-calls';
import { requireAppStore } from './app-store';
import { isProduct, purchaseOf } from './transactions';

export const NOTIFICATION_PATH = '/stores/apple/notifications';

const HEEDED = ['ONE_TIME_CHARGE', 'REFUND', 'REVOKE', 'REFUND_REVERSED'];

/** Apple may send one many times, and after a later one. */
async function heed(services: Services, signedPayload: string): Promise<void> {
  const appStore = requireAppStore(services);
  const { notificationType: type = '', signedDate, data } = await appStore.notification(signedPayload);
  if (!HEEDED.includes(type) || !data?.signedTransactionInfo) return;
  const transaction = await appStore.transaction(data.signedTransactionInfo);
  if (!isProduct(transaction)) return;

  const purchase = await purchaseOf(services.db.client, transaction);
  const { refund, ...facts } = purchase.receipt;
  const signedAt = new Date(signedDate ?? services.clock.now());
  if (type === 'ONE_TIME_CHARGE') await receiveUnasked(services, purchase);
  else if (type === 'REFUND_REVERSED') {
    await asStore(services, 'reversePaymentRefund', async (command) =>
      reverseRefund(command, await lockTransaction(command, facts), signedAt),
    );
  } else await refundForStore(services, facts, { share: 1, reason: type, ...refund, signedAt }, facts);
}

/** Apple tries again after any answer but a success, so that is given only after the commit. */
export const notificationRoute: Route = {
  method: 'POST',
  path: NOTIFICATION_PATH,
  access: 'published',
  async answer({ services, caller }, { body }) {
    services.rateLimits.countAnonymousMutations('apple', caller.address, 1);
    const signedPayload = isJsonObject(body) && body.signedPayload;
    if (typeof signedPayload !== 'string') throw new Refusal('BAD_USER_INPUT', say('notAppleNotification'));
    await heed(services, signedPayload);
    return {};
  },
};

async function* historySince(services: Services, since: Date): AsyncGenerator<string> {
  const { db, clock } = services;
  // What did arrive after a backup is lost with a restore.
  const onlyFailures = (await db.client.restore.count({ where: { restoredAt: { gte: since } } })) === 0;
  const request = { startDate: since.getTime(), endDate: clock.now().getTime(), onlyFailures };
  const pageAfter = (token: string | null) =>
    requireAppStore(services).ask((api) => api.getNotificationHistory(token, request));
  for (let token: string | null = null; ;) {
    const page = await pageAfter(token);
    for (const { signedPayload = '' } of page?.notificationHistory ?? []) yield signedPayload;
    if (!page?.hasMore || !page.paginationToken) return;
    token = page.paginationToken;
  }
}

async function heedIfGenuine(services: Services, signedPayload: string): Promise<void> {
  await heed(services, signedPayload).catch((error: unknown) => {
    // It would fail the same way for ever, and the list would never count as read.
    if (!(error instanceof Refusal && error.code === 'BAD_USER_INPUT')) throw error;
    services.log.warn({ err: error }, "A notification in the App Store's history was passed over");
  });
}

export const catchUpWithApple: Chore = {
  name: 'missed App Store notifications',
  async run(services, stopping) {
    if (services.appStore?.hasKey) await catchUp(services, stopping, 'apple', historySince, heedIfGenuine);
  },
};
