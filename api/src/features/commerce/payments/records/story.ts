import type { Command } from '../../../../core/command';
import { toJson, type JsonObject } from '../../../../core/json';
import { recordEvent } from '../../../players/accounts';
import { amountOf } from '../money';
import { asReward } from './give';
import type { Payment } from './stored-payment';

type Step = Extract<Parameters<typeof recordEvent>[2], `payment${string}`>;

/** Files the command's audit entry under the payment and its player. */
export function concern(command: Command, { id, accountId }: Payment): void {
  command.describe({ targetType: 'Payment', targetId: id, accountId: accountId ?? undefined });
}

/** Puts a step on the player's timeline: through the audit entry when the team took it, and else as an event. */
export function tell(command: Command, step: Step, payment: Payment): void {
  const { id, accountId, store, productId, currency, sandbox, state, waitReason } = payment;
  const lists = step === 'paymentRefunded' ? (['takenBack', 'shortfall'] as const) : (['received'] as const);
  const amount = amountOf(payment);
  const after = toJson({
    ...{ store, productId: productId ?? undefined, state },
    ...{ waitReason: waitReason ?? undefined, amount: amount ? `${amount} ${currency}` : undefined },
    ...(sandbox && { sandbox }),
    ...Object.fromEntries(lists.flatMap((list) => (payment[list].length > 0 ? [[list, asReward(payment[list])]] : []))),
  }) as JsonObject;

  concern(command, payment);
  const { kind } = command.actor;
  if (kind === 'STAFF' || kind === 'API_KEY') command.describe({ after });
  else if (accountId) recordEvent(command, accountId, step, { origin: { targetType: 'Payment', targetId: id, after } });
}
