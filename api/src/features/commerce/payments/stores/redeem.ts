import { SYSTEM } from '../../../../core/actor';
import { runCommand, type Command } from '../../../../core/command';
import type { Tx } from '../../../../core/database';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import type { MutationContext } from '../../../../graphql/context';
import { clientOf } from '../../../players/accounts';
import { receivePayment, type Receipt } from '../records/receive';
import { applyRefund, type Refund } from '../records/refund';
import { findPayment, isOwned, lockTransaction, save, type Payment, type Transaction } from '../records/stored-payment';
import { accountNamedBy } from './account-token';
import { notPayable } from './store-calls';

/** A purchase as a store has vouched for it. */
export interface StorePurchase {
  receipt: Receipt;
  /** What the game gave the store when the player bought. */
  accountToken: string | undefined;
}

/** What a store does is on the player's timeline. It repeats itself too often for the audit log. */
export const asStore = <Result>(services: Services, action: string, work: (command: Command) => Promise<Result>) =>
  runCommand(services, { action, actor: SYSTEM, audited: false }, work);

async function maySpendTestMoney(reader: Tx, store: string, accountId: string, version: string | null) {
  if (version !== null && (await reader.reviewVersion.count({ where: { store, version } })) > 0) return true;
  return (await reader.maintenanceTester.count({ where: { accountId } })) > 0;
}

/** Pays the account that the purchase was made for. For a sender who is another, it then ends in `CONFLICT`. */
export async function redeem(context: MutationContext, { receipt, accountToken }: StorePurchase, characterId?: string) {
  const { services, actor, caller } = context;
  const reader = services.db.client;
  if (!(await findPayment(reader, receipt))?.accountId) {
    const payee = (await accountNamedBy(reader, accountToken)) ?? actor.id;
    if (receipt.sandbox && !(await maySpendTestMoney(reader, receipt.store, payee, clientOf(caller).clientVersion))) {
      throw notPayable('SANDBOX', say('sandboxPurchase'));
    }
    if (payee !== actor.id)
      await asStore(services, 'receivePayment', (command) => receivePayment(command, payee, null, receipt));
  }
  return context.run((command) => receivePayment(command, actor.id, characterId, receipt));
}

/** Pays a purchase that the game has not sent, if it names its account. Otherwise it is left for the game to send. */
export async function receiveUnasked(services: Services, { receipt, accountToken }: StorePurchase): Promise<void> {
  const reader = services.db.client;
  const payee = await accountNamedBy(reader, accountToken);
  if (!payee || (await findPayment(reader, receipt))?.accountId) return;
  if (receipt.sandbox && !(await maySpendTestMoney(reader, receipt.store, payee, null))) return;
  await asStore(services, 'receivePayment', (command) => receivePayment(command, payee, null, receipt));
}

/** `facts` tell support what it was, when no player has sent the payment. */
export function refundForStore(services: Services, transaction: Transaction, refund: Refund, facts?: Partial<Payment>) {
  return asStore(services, 'refundPayment', async (command) => {
    const known = await lockTransaction(command, transaction);
    await applyRefund(command, facts && !isOwned(known) ? await save(command, known, facts) : known, refund);
  });
}
