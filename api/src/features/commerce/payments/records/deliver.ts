import type { Command } from '../../../../core/command';
import type { PaymentWaitReason } from '../../../../core/database';
import { addAmounts } from '../../../economy/player';
import { amountsIn, totalReward } from '../../../economy/rewards';
import { announceChange, requireWithinCeiling } from '../../../economy/wallet';
import { notifyTeamHourly } from '../../../operations/webhooks';
import type { Product } from '../product';
import { productOf } from './as-bought';
import { attempt, give, isRuleFailure, react, wordsOf } from './give';
import { save, whereOwnedBy, type OwnedPayment, type Payment } from './stored-payment';
import { takeBack } from './take-back';

export const WAITING_PAGE = '/payments?f.state=WAITING';

const NOTICES = {
  UNKNOWN_PRODUCT: 'A payment waits, because its product is not in the live release.',
  ALREADY_OWNED: 'A payment waits, because the player owns its one-time product already.',
  OVER_CEILING: 'A payment waits, because its reward is over the ceiling of whoever recorded it.',
  RULE_FAILED: "A payment waits, because the studio's rule paymentDelivered failed.",
} satisfies Partial<Record<PaymentWaitReason, string>>;

async function wait(command: Command, payment: OwnedPayment, reason: keyof typeof NOTICES, more?: Partial<Payment>) {
  if (payment.waitReason !== reason) {
    await notifyTeamHourly(command, { kind: 'PAYMENT_WAITING', text: NOTICES[reason], path: WAITING_PAGE });
  }
  const tried = { triedAt: command.now, ...command.release.provenance };
  return save(command, payment, { state: 'WAITING', waitReason: reason, ruleFailure: null, ...tried, ...more });
}

/** A test purchase does not stand in the way of a real one. */
async function isOwnedAlready({ tx }: Command, { accountId, sandbox }: OwnedPayment, productId: string) {
  const where = { ...whereOwnedBy(accountId), productId, ...(!sandbox && { sandbox }) };
  return (await tx.payment.count({ where })) > 0;
}

/**
 * Gives a locked payment's product to its player, or makes it wait. It follows `decideAsBought`. `chosen` is the product that staff have decided
 * on, whatever it waits for. Only their own ceiling makes it throw.
 */
export async function deliver(command: Command, waiting: OwnedPayment, chosen?: Product): Promise<OwnedPayment> {
  const { release, now, actor } = command;
  const product = chosen ?? productOf(release, waiting);
  if (!product) return wait(command, waiting, 'UNKNOWN_PRODUCT');
  const facts = { productId: product.id, oneTime: product.kind === 'ONE_TIME' };
  const payment = { ...waiting, ...facts };

  const reward = totalReward(product.reward ?? {}, payment.quantity);
  if (chosen) requireWithinCeiling(actor, amountsIn(reward));
  if (!chosen && amountsIn(reward).some((amount) => amount > (payment.grantCeiling ?? Infinity))) {
    return wait(command, payment, 'OVER_CEILING', facts);
  }
  if (!chosen && facts.oneTime && (await isOwnedAlready(command, payment, product.id))) {
    return wait(command, payment, 'ALREADY_OWNED', facts);
  }

  const given = await attempt(command, isRuleFailure, async () => {
    const changes = await give(command, payment, reward);
    return { ...changes, received: addAmounts(changes.received, await react(command, payment, 'paymentDelivered')) };
  });
  if (given instanceof Error) return wait(command, payment, 'RULE_FAILED', { ...facts, ruleFailure: wordsOf(given) });

  announceChange(command, payment.accountId);
  const done = { waitReason: null, ruleFailure: null, deliveredAt: now, ...release.provenance };
  // A part of it may have been refunded already.
  return takeBack(command, await save(command, payment, { ...facts, ...given, ...done }));
}
