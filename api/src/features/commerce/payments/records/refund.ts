import type { Command } from '../../../../core/command';
import type { Tx } from '../../../../core/database';
import { addAmounts } from '../../../economy/player';
import { amountsIn } from '../../../economy/rewards';
import { announceChange, requireWithinCeiling } from '../../../economy/wallet';
import { notifyTeam } from '../../../operations/webhooks';
import { notifyPlayer } from '../../../players/accounts';
import { decimalOf } from '../money';
import { decideAsBought } from './as-bought';
import { deliver } from './deliver';
import { asReward, attempt, give, isRuleFailure, react, wordsOf } from './give';
import { isOwned, save, type OwnedPayment, type Payment } from './stored-payment';
import { concern, tell } from './story';
import { dueOf, takeBack } from './take-back';
import { unclaimedMailOf } from './unclaimed-mail';

export interface Refund {
  /** How much of the payment has been refunded in all, above 0 and up to 1. */
  share: number;
  reason: string;
  /** By the store's clock. */
  at?: Date;
  signedAt?: Date;
  /** A store's word that the studio's server passes on. The money is gone, so the key's ceiling cannot refuse it. */
  isRelayed?: boolean;
}

const isErased = async (reader: Tx, id: string) =>
  (await reader.account.count({ where: { id, erasedAt: null } })) === 0;

/** A store repeats itself, and in any order. */
const isOutdated = ({ refundSignedAt }: Payment, signedAt?: Date) =>
  !!signedAt && !!refundSignedAt && signedAt < refundSignedAt;

/** The money has moved whatever a rule thinks of it, so its failure is only noted. */
async function afterRefund(command: Command, payment: OwnedPayment, share: number): Promise<OwnedPayment> {
  const outcome = await attempt(command, isRuleFailure, () => react(command, payment, 'paymentRefunded', share));
  announceChange(command, payment.accountId);
  if (!(outcome instanceof Error)) return payment;
  const text = "The studio's rule paymentRefunded failed. The refund itself stands.";
  await notifyTeam(command, { kind: 'JOB_FAILED', text, path: `/payments/${payment.id}` });
  return save(command, payment, { ruleFailure: wordsOf(outcome) });
}

/** Hides the mail that still holds some of a payment, or shows it again. Says whether there is any. */
async function setMailRecalled(command: Command, payment: OwnedPayment, recalledAt: Date | null): Promise<boolean> {
  const ids = await unclaimedMailOf(command.tx, payment);
  if (ids.length === 0) return false;
  await command.tx.mail.updateMany({ where: { id: { in: ids } }, data: { recalledAt } });
  notifyPlayer(command, payment.accountId, { kind: 'MAIL' });
  return true;
}

function noticeOf({ id, store, currency, refundedMicros, shortfall }: Payment) {
  const amount = currency ? `${decimalOf(refundedMicros, currency)} ${currency} of a` : 'A';
  const spent = shortfall.length > 0 ? ' The player had spent some of what it gave.' : '';
  const text = `${amount} payment through ${store} was refunded.${spent}`;
  return { kind: 'PAYMENT_REFUNDED', text, path: `/payments/${id}` } as const;
}

/** Refunds a locked payment, which no player need have sent yet. A share that is refunded already changes nothing. */
export async function applyRefund(command: Command, before: Payment, refund: Refund): Promise<Payment> {
  const { tx, now } = command;
  const { share, reason, at = now, signedAt, isRelayed } = refund;
  concern(command, before);
  const isNews = !isOutdated(before, signedAt);
  if (!isNews || share <= before.refundedShare) {
    command.describe({ wasDoneAlready: true });
    return isNews && signedAt ? save(command, before, { refundSignedAt: signedAt }) : before;
  }

  const hasPlayer = isOwned(before) && !(await isErased(tx, before.accountId));
  let payment = await save(command, before, {
    ...{ refundedShare: share, refundedAt: at, refundSignedAt: signedAt ?? before.refundSignedAt },
    refundReason: hasPlayer || !isOwned(before) ? reason : null,
    ...(share === 1 && { state: 'REFUNDED', waitReason: null }),
  });
  if (hasPlayer && isOwned(payment) && payment.deliveredAt) {
    const amounts = dueOf(payment).map(({ amount }) => amount);
    if (!isRelayed) requireWithinCeiling(command.actor, amounts);
    // After a partial refund the mail stays, and its claim gives up the same share.
    if (share === 1) await setMailRecalled(command, payment, now);
    payment = await afterRefund(command, await takeBack(command, payment), share - before.refundedShare);
  }
  if (hasPlayer || !isOwned(payment)) tell(command, 'paymentRefunded', payment);
  if (isOwned(payment) && !payment.sandbox) await notifyTeam(command, noticeOf(payment));
  return payment;
}

/** Returns what was taken, and forgives what was not there to take. */
async function giveBack(command: Command, payment: OwnedPayment): Promise<OwnedPayment> {
  const reward = asReward(payment.takenBack);
  requireWithinCeiling(command.actor, amountsIn(reward));
  const hasMail = await setMailRecalled(command, payment, null);
  const characterId = payment.takenBack.find((line) => line.characterId)?.characterId ?? payment.characterId;
  const received = addAmounts(payment.received, payment.takenBack, -1);
  const given = await give(command, { ...payment, characterId, received }, reward);
  return save(command, payment, { ...given, takenBack: [], shortfall: [], ...(hasMail && { state: 'MAILED' }) });
}

/** The store has kept the money after all, as when a dispute is won. The payment is locked. */
export async function reverseRefund(command: Command, before: Payment, signedAt?: Date): Promise<Payment> {
  concern(command, before);
  if (isOutdated(before, signedAt)) return before;
  // Noted even with no refund to reverse, since that may be told later.
  const told = { refundSignedAt: signedAt ?? command.now };
  if (before.refundedShare === 0) return save(command, before, told);

  // Its delivery, now or later, is then the work of whoever reverses the refund too.
  const ceilings = [before.grantCeiling, command.actor.grantCeiling].filter((some) => typeof some === 'number');
  const grantCeiling = ceilings.length > 0 ? Math.min(...ceilings) : null;
  const state = before.deliveredAt
    ? ({ state: 'PAID' } as const)
    : ({ state: 'WAITING', waitReason: 'NO_PLAYER', grantCeiling } as const);
  const cleared = { refundedShare: 0, refundedAt: null, refundReason: null };
  const restored = await save(command, before, { ...told, ...cleared, ...state });
  if (!isOwned(restored) || (await isErased(command.tx, restored.accountId))) return restored;

  await decideAsBought(command, restored);
  const payment = restored.deliveredAt
    ? await afterRefund(command, await giveBack(command, restored), -before.refundedShare)
    : await deliver(command, restored);
  tell(command, 'paymentRefundReversed', payment);
  return payment;
}
