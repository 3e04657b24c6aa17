import { addTime, DAY, HOUR, MINUTE } from '../../../../core/clock';
import type { Command } from '../../../../core/command';
import type { ChatMute, Tx } from '../../../../core/database';
import { notFound, Refusal } from '../../../../core/errors';
import type { Message } from '../../../../core/messages';
import { sendNotice, type NoticeText } from '../../../../features/messages/mail';
import { lockTargetAccount } from '../../../../features/players/accounts';
import { say } from '../messages';

export async function currentMute(reader: Tx, accountId: string, now: Date): Promise<ChatMute | null> {
  const mute = await reader.chatMute.findUnique({ where: { accountId } });
  return mute && mute.until > now ? mute : null;
}

/** Rounded up. A length of time needs no time zone, and the player's is not known. */
function timeLeft(until: Date, now: Date): Message {
  const left = until.getTime() - now.getTime();
  const reads = (unit: number) => left % unit === 0 || left > 3 * unit;
  if (reads(DAY)) return say('dayCount', { count: Math.ceil(left / DAY) });
  if (reads(HOUR)) return say('hourCount', { count: Math.ceil(left / HOUR) });
  return say('minutes', { count: Math.ceil(left / MINUTE) });
}

export async function requireUnmuted({ tx, now }: Command, accountId: string): Promise<void> {
  const mute = await currentMute(tx, accountId, now);
  if (!mute) return;
  const message = say('muted', { time: timeLeft(mute.until, now), reason: mute.reason });
  throw new Refusal('NOT_ALLOWED', message, { reason: 'muted', until: mute.until.toISOString() });
}

function tell(command: Command, accountId: string, text: NoticeText): Promise<void> {
  const accountIds = [accountId];
  return sendNotice(command, { ...text, channel: 'SOCIAL', accountIds, namedAccountIds: accountIds, everyTime: true });
}

/** Muting a muted player replaces the reason and the end, unless that would let them speak sooner. */
export async function mute(command: Command, accountId: string, minutes: number, reason: string): Promise<ChatMute> {
  const { tx, now } = command;
  await lockTargetAccount(command, accountId);
  const until = addTime(now, minutes * MINUTE);
  const standing = await currentMute(tx, accountId, now);
  if (standing && standing.until > until)
    throw new Refusal('CONFLICT', say('longerMuteStands', { time: timeLeft(standing.until, now) }));

  const { en, zh } = timeLeft(until, now);
  await tell(command, accountId, {
    title: ['You have been muted', '你已被禁言'],
    body: [
      `Support has muted you for ${en}. You can still play and read the chat.\n\nReason: ${reason}`,
      `客服已将你禁言 ${zh}。你仍可正常游戏和查看聊天。\n\n原因：${reason}`,
    ],
  });
  command.describe({ before: { muted: standing !== null }, after: { muted: true, mutedUntil: until } });
  const terms = { until, reason };
  return tx.chatMute.upsert({ where: { accountId }, create: { accountId, ...terms }, update: terms });
}

export async function unmute(command: Command, accountId: string): Promise<boolean> {
  await lockTargetAccount(command, accountId);
  if (!(await currentMute(command.tx, accountId, command.now))) throw new Refusal('CONFLICT', say('notMuted'));
  await command.tx.chatMute.deleteMany({ where: { accountId } });
  await tell(command, accountId, {
    title: ['Your mute was lifted', '禁言已解除'],
    body: ['Support has lifted your mute. You can chat again.', '客服已解除你的禁言，你可以继续发言了。'],
  });
  command.describe({ before: { muted: true }, after: { muted: false } });
  return true;
}

export async function senderOf({ tx }: Command, id: string): Promise<string> {
  const line = await tx.chatMessage.findUnique({ where: { id } });
  if (!line) throw notFound(say('chatLine'), id);
  return line.senderAccountId;
}
