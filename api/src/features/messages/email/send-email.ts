import { queued } from '../../../core/background';
import { maskPersonalText, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { EmailState } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { lockAccount } from '../../players/accounts';
import { composeEmail } from './compose';
import { addressed, recipientOf } from './recipient';
import type { SendEmailInput } from './sending-types';

export const isRedeliverable = (state: EmailState) => state !== 'QUEUED' && state !== 'SENDING';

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

export async function redeliverEmail(command: Command, services: Services, id: string): Promise<string> {
  const { tx, now } = command;
  requireSmtp(services);
  const delivery = await tx.emailDelivery.findUnique({ where: { id } });
  if (!delivery) throw notFound('email', id);
  const { accountId, state, tries, typed } = delivery;
  command.describe({ targetType: 'EmailDelivery', targetId: id, accountId: accountId ?? undefined });

  const address = accountId && !typed ? (await lockAccount(tx, accountId)).email : delivery.address;
  if (!address) throw new Refusal('NOT_ALLOWED', say('emailGone'));
  // A mailbox drops a message whose id it already has.
  const messageId = state === 'SENT' ? newMessageId(services) : delivery.messageId;
  const data = { ...addressed(address), ...freshRound(now), messageId, sentAt: null };
  const requeued = isRedeliverable(state) && (await tx.emailDelivery.updateMany({ where: { id, state, tries }, data }));
  if (!requeued || requeued.count === 0) throw new Refusal('CONFLICT', say('emailOnItsWay'));
  command.describe({ before: { state }, after: { state: data.state } });
  return id;
}
