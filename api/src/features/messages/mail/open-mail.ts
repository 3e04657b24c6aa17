import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { toJson } from '../../../core/json';
import { deliverSome } from './delivery';
import type { SendMailInput } from './input-types';
import { planMail } from './plan-mail';

type Letter = Pick<SendMailInput, 'title' | 'body' | 'translations' | 'reward'>;

/** Checks and stores a mail whose recipients are not known yet, and returns its id. */
export async function openMail(command: Command, letter: Letter): Promise<string> {
  const { tx, now, actor } = command;
  const { reward, translations } = await planMail(command, { ...letter, audience: { everyone: true } });
  const id = newId();
  await tx.mail.create({
    data: {
      ...{ id, title: letter.title, body: letter.body, translations, isTest: false, senderName: actor.name },
      ...{ audience: 'PLAYERS', includeLaterSignUps: false, pendingAccountIds: [] },
      ...{ createdAt: now, sendAt: now, finishedAt: now },
      channel: reward ? 'REWARD' : 'SYSTEM',
      reward: toJson(reward) ?? undefined,
    },
  });
  return id;
}

/** Delivers a mail from `openMail` to a short list, unless it has been recalled. */
export async function addRecipients(command: Command, id: string, accountIds: string[]): Promise<void> {
  const [mail] = await command.tx.mail.updateManyAndReturn({
    where: { id, recalledAt: null },
    data: { plannedCount: { increment: accountIds.length } },
  });
  if (mail) await deliverSome(command, { ...mail, pendingAccountIds: accountIds });
}
