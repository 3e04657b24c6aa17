import { readsHold } from '../../../core/background';
import { requireAsShown, type Command } from '../../../core/command';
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

/** The share by which the players who meet a rule may differ from the review. In a large game they never stand still. */
const DRIFT = 0.01;
/** One member of a sample stands for many. */
const DRIFT_OF_ESTIMATE = 0.1;

function requireAsReviewed(command: Command, { kind }: Audience, count: number, drift: number, held: boolean): void {
  const seen = command.shown.recipientCount;
  const isClose = kind !== 'PLAYERS' && typeof seen === 'number' && Math.abs(count - seen) <= seen * drift;
  requireAsShown(command, { recipientCount: isClose ? seen : count, held }, (changed) =>
    changed.includes('recipientCount') ? say('recipientsChanged', { count }) : say('holdChanged'),
  );
}

async function writeMail(command: Command, input: SendMailInput, isTest: boolean): Promise<Mail> {
  const { tx, now, actor } = command;
  const { sendAt, reward, translations, audience, maintenanceId } = await planMail(command, input);
  if (!input.audience.skipUnknown) requireKnownNames(audience, isTest ? 'player' : 'input.audience.players');
  if (reward) await requireGiftSeen(command, { audience, maintenanceId }, input.earlierGiftId);

  // Everyone is counted only to be compared, so that a program's mail costs the same however many they are.
  const isCounted = audience.kind !== 'EVERYONE' || 'recipientCount' in command.shown;
  const { count, isEstimate } = isCounted
    ? await countAudience(command, audience, sendAt)
    : { count: 0, isEstimate: false };
  const held = !isTest && (await readsHold(tx));
  requireAsReviewed(command, audience, count, isEstimate ? DRIFT_OF_ESTIMATE : DRIFT, held);
  const plannedCount = audience.kind === 'EVERYONE' ? 0 : count;
  const isForNobody = plannedCount === 0 && audience.kind !== 'EVERYONE' && !isEstimate;
  if (isForNobody && (sendAt === now || audience.kind === 'PLAYERS')) {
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
      segmentId: audience.segment?.id,
      segment: toJson(audience.segment) ?? undefined,
      pendingAccountIds: audience.accountIds,
    },
  });
  const accountId = audience.accountIds.length === 1 ? audience.accountIds[0] : undefined;
  command.describe({ targetType: 'Mail', targetId: mail.id, accountId, movedValue: reward !== null });
  if (sendAt !== now || held) return mail;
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
