import { readsHold } from '../../../core/background';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Mail } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { say, listed } from '../../../core/messages';
import { countAudience, type Audience } from './audience';
import { deliverSome } from './delivery';
import { requireGiftSeen } from './earlier-gift';
import type { SendMailInput } from './input-types';
import { planMail } from './plan-mail';

function requireKnownNames({ unknownNames }: Audience, path: string): void {
  if (unknownNames.length === 0) return;
  const message = say('namesNobody', { names: listed(unknownNames.map((name) => `"${name}"`)) });
  throw new Refusal('BAD_USER_INPUT', say('nothingSent', { problem: message }), {
    unknownNames,
    fields: [{ path, message }],
  });
}

async function writeMail(command: Command, input: SendMailInput, isTest: boolean): Promise<Mail> {
  const { tx, now, actor } = command;
  const { sendAt, reward, translations, audience, maintenanceId } = await planMail(command, input);
  if (!input.audience.skipUnknown) requireKnownNames(audience, isTest ? 'player' : 'input.audience.players');
  if (reward) await requireGiftSeen(command, { audience, maintenanceId }, input.earlierGiftId);

  // Everyone is not counted, so that sending to them costs the same however many they are.
  const plannedCount = audience.kind === 'EVERYONE' ? 0 : await countAudience(tx, audience, sendAt);
  if (plannedCount === 0 && audience.kind !== 'EVERYONE' && (sendAt === now || audience.kind === 'PLAYERS')) {
    throw invalidField('input.audience', say('noPlayersInList'));
  }

  const mail = await tx.mail.create({
    data: {
      ...{ id: newId(), title: input.title, body: input.body, translations, isTest, senderName: actor.name },
      ...{ createdAt: now, sendAt, expiresAt: input.expiresAt, timeZone: input.timeZone, plannedCount, maintenanceId },
      channel: input.channel ?? (reward ? 'REWARD' : 'SYSTEM'),
      reward: toJson(reward) ?? undefined,
      audience: audience.kind,
      includeLaterSignUps: input.audience.includeLaterSignUps ?? false,
      filter: toJson(audience.filter) ?? undefined,
      pendingAccountIds: audience.accountIds,
    },
  });
  const accountId = audience.accountIds.length === 1 ? audience.accountIds[0] : undefined;
  command.describe({ targetType: 'Mail', targetId: mail.id, accountId, movedValue: reward !== null });
  if (sendAt !== now || (!isTest && (await readsHold(tx)))) return mail;
  // The first step is taken here, so that a short list has its mail when this answers.
  return deliverSome(command, mail);
}

export function sendMail(command: Command, input: SendMailInput): Promise<Mail> {
  return writeMail(command, input, false);
}

/** The same mail, attachments included, to one player and at once. */
export function sendTestMail(command: Command, input: Omit<SendMailInput, 'audience'>, player: string): Promise<Mail> {
  return writeMail(command, { ...input, audience: { players: [player] }, sendAt: null, maintenanceId: null }, true);
}
