import { CANCELLATION, queued } from '../../../core/background';
import { maskPersonalText, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { EmailDelivery, EmailState } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { lockAccount } from '../../players/accounts';
import { composeEmail } from './compose';
import { addressed, recipientOf } from './recipient';
import type { SendEmailInput } from './sending-types';

export const isRedeliverable = (state: EmailState) => ['RETRYING', 'FAILED', 'CANCELLED'].includes(state);

function requireSmtp({ smtp }: Services): void {
  if (smtp) return;
  throw new Refusal('NOT_ALLOWED', say('emailNotSetUp'));
}

const newMessageId = ({ config }: Services) => `<${newId()}@${config.smtpFrom.replace(/^.*@|>$/g, '')}>`;
const freshRound = (now: Date) => ({ ...queued(now), queuedAt: now });

/** Returns only the id, which keeps the address out of the idempotency record. */
export async function sendEmail(command: Command, services: Services, input: SendEmailInput): Promise<string> {
  const { tx, now, actor } = command;
  requireSmtp(services);
  const recipient = await recipientOf(command, input);
  command.describe({ accountId: recipient.accountId ?? undefined });
  const email = await composeEmail(tx, input);
  const { id } = await tx.emailDelivery.create({
    data: {
      id: newId(),
      ...recipient,
      ...email,
      ...freshRound(now),
      maskedSubject: maskPersonalText(email.subject),
      senderName: actor.name,
      messageId: newMessageId(services),
      createdAt: now,
    },
  });
  command.describe({ targetType: 'EmailDelivery', targetId: id, after: { subject: email.subject } });
  return id;
}

async function requireEmail(command: Command, id: string): Promise<EmailDelivery> {
  const delivery = await command.tx.emailDelivery.findUnique({ where: { id } });
  if (!delivery) throw notFound('email', id);
  command.describe({ targetType: 'EmailDelivery', targetId: id, accountId: delivery.accountId ?? undefined });
  return delivery;
}

async function requeue(command: Command, delivery: EmailDelivery): Promise<string> {
  const { tx, now } = command;
  const { id, accountId, state, tries, typed, messageId } = delivery;
  const address = accountId && !typed ? (await lockAccount(tx, accountId)).email : delivery.address;
  if (!address) throw new Refusal('NOT_ALLOWED', say('emailGone'));
  const data = { ...addressed(address), ...freshRound(now), messageId, sentAt: null };
  const { count } = await tx.emailDelivery.updateMany({ where: { id, state, tries }, data });
  if (count === 0) throw new Refusal('CONFLICT', say('emailOnItsWay'));
  command.describe({ before: { state }, after: { state: data.state } });
  return id;
}

/** Never makes a second copy: one that went out meanwhile is refused. */
export async function redeliverEmail(command: Command, services: Services, id: string): Promise<string> {
  requireSmtp(services);
  const delivery = await requireEmail(command, id);
  const { state, sentAt } = delivery;
  if (isRedeliverable(state)) return requeue(command, delivery);
  throw new Refusal('CONFLICT', say(state === 'SENT' ? 'emailSent' : 'emailOnItsWay'), { state, sentAt });
}

export async function sendEmailAgain(command: Command, services: Services, id: string): Promise<string> {
  requireSmtp(services);
  const delivery = await requireEmail(command, id);
  const { state } = delivery;
  // A mailbox drops a message whose id it already has.
  if (state === 'SENT') return requeue(command, { ...delivery, messageId: newMessageId(services) });
  throw new Refusal('CONFLICT', say(isRedeliverable(state) ? 'emailNotSent' : 'emailOnItsWay'), { state });
}

export async function cancelEmail(command: Command, id: string): Promise<string> {
  const { state } = await requireEmail(command, id);
  const { where, data } = CANCELLATION;
  const { count } = await command.tx.emailDelivery.updateMany({ where: { id, ...where }, data });
  if (count === 0) throw new Refusal('CONFLICT', say('emailNotWaiting'), { state });
  command.describe({ before: { state }, after: { state: data.state } });
  return id;
}
