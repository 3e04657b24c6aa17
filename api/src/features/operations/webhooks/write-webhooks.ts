import { CANCELLATION } from '../../../core/background';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { NoticeKind, type Tx, type Webhook, type WebhookDelivery } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { say } from '../../../core/messages';
import { parseAddress } from './address';
import { newSecret, sealFor } from './credentials';
import type { CreateWebhookInput, UpdateWebhookInput } from './input-types';
import { freshRound } from './notify-team';

const MAX_WEBHOOKS = 20;

const described = ({ name, kinds, enabled }: Webhook) => ({ name, kinds, enabled });
const parse = ({ name, kinds }: Pick<Webhook, 'name' | 'kinds'>) => ({
  name: name.trim(),
  kinds: Object.values(NoticeKind).filter((kind) => kinds.includes(kind)),
});

/** Without its credentials, so that no result or idempotency record holds them. */
const viewOf = (webhook: Webhook) => ({ ...described(webhook), id: webhook.id, createdAt: webhook.createdAt });

async function lockWebhook(tx: Tx, id: string): Promise<Webhook> {
  await tx.exec`SELECT FROM "Webhook" WHERE id = ${id} FOR NO KEY UPDATE`;
  const webhook = await tx.webhook.findUnique({ where: { id } });
  if (!webhook) throw notFound('webhook', id);
  return webhook;
}

export async function createWebhook(command: Command, keys: Keys, input: CreateWebhookInput) {
  const { tx, now } = command;
  const [id, secret] = [newId(), newSecret()];
  const address = sealFor(keys, id, parseAddress(input.url, 'input.url'));
  if ((await tx.webhook.count()) >= MAX_WEBHOOKS) {
    throw new Refusal('NOT_ALLOWED', say('tooManyWebhooks', { limit: MAX_WEBHOOKS }));
  }
  const webhook = await tx.webhook.create({
    data: { ...parse(input), id, address, secret: sealFor(keys, id, secret), createdAt: now },
  });
  command.describe({ targetId: id, after: described(webhook) });
  return { webhook: viewOf(webhook), secret };
}

export async function updateWebhook(command: Command, keys: Keys, id: string, input: UpdateWebhookInput) {
  const before = await lockWebhook(command.tx, id);
  const address = input.url ? sealFor(keys, id, parseAddress(input.url, 'input.url')) : undefined;
  const data = { ...parse(input), enabled: input.enabled, address };
  const after = await command.tx.webhook.update({ where: { id }, data });
  command.describe({ before: described(before), after: { ...described(after), moved: address !== undefined } });
  return viewOf(after);
}

export async function replaceSecret({ tx }: Command, keys: Keys, id: string) {
  await lockWebhook(tx, id);
  const secret = newSecret();
  const webhook = await tx.webhook.update({ where: { id }, data: { secret: sealFor(keys, id, secret) } });
  return { webhook: viewOf(webhook), secret };
}

export async function deleteWebhook(command: Command, id: string): Promise<boolean> {
  command.describe({ before: described(await lockWebhook(command.tx, id)) });
  await command.tx.webhook.delete({ where: { id } });
  return true;
}

/** It has one try, so that its outcome is known at once. */
export async function testWebhook({ tx, now, actor }: Command, webhookId: string): Promise<WebhookDelivery> {
  await lockWebhook(tx, webhookId);
  const notice = { text: `A test from Castellan, sent by ${actor.name}.`, path: `/webhooks/${webhookId}` };
  return tx.webhookDelivery.create({
    data: { ...notice, ...freshRound(now), triesLeft: 1, id: newId(), webhookId, createdAt: now },
  });
}

export const isRetryable = ({ state }: WebhookDelivery) => ['FAILED', 'RETRYING', 'CANCELLED'].includes(state);

export async function retryDelivery(command: Command, id: string): Promise<WebhookDelivery> {
  const { tx, now } = command;
  const delivery = await tx.webhookDelivery.findUnique({ where: { id }, include: { webhook: true } });
  if (!delivery) throw notFound('webhook delivery', id);
  const { kind, state, tries, webhook } = delivery;
  if (kind && !webhook.enabled) throw new Refusal('NOT_ALLOWED', say('webhookOff', { name: webhook.name }));

  const data = { ...freshRound(now), ...(!kind && { triesLeft: 1 }) };
  const [requeued] = isRetryable(delivery)
    ? await tx.webhookDelivery.updateManyAndReturn({ where: { id, state, tries }, data })
    : [];
  if (!requeued) throw new Refusal('CONFLICT', say('noticeDelivered'));
  command.describe({ before: { state }, after: { state: requeued.state } });
  return requeued;
}

export async function cancelDelivery(command: Command, id: string): Promise<WebhookDelivery> {
  const { tx, now } = command;
  const [cancelled] = await tx.webhookDelivery.updateManyAndReturn({
    where: { id, ...CANCELLATION.where },
    data: { ...CANCELLATION.data, updatedAt: now },
  });
  if (!cancelled) {
    const delivery = await tx.webhookDelivery.findUnique({ where: { id } });
    if (!delivery) throw notFound('webhook delivery', id);
    throw new Refusal('CONFLICT', say('noticeNotWaiting'), { state: delivery.state });
  }
  command.describe({ after: { state: cancelled.state } });
  return cancelled;
}
