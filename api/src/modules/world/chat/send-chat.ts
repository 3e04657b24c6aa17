import { addTime, SECOND } from '../../../core/clock';
import { maskPersonalText, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Character, ChatChannel, ChatMessage, Tx } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { isBlankName } from '../../../core/look-alikes';
import { countCharacters } from '../../../core/text';
import { lockOwn, lockWith, requireAddressee, type Acting } from '../../community';
import { rostersOf } from '../parties';
import { ChatSettings } from './chat-settings';
import { filterOf } from './filtered-word';
import { say } from './messages';
import { requireUnmuted } from './moderation/mutes';

export interface Address {
  characterId?: Acting;
  channel: ChatChannel;
  otherId?: string | null;
}

/** Ignoring it would send to everyone what was meant for one. */
export function refuseStrayOther({ channel, otherId }: Address): void {
  if (typeof otherId === 'string' && channel !== 'PRIVATE') throw invalidField('otherId', say('onlyForPrivate'));
}

async function routeOf(tx: Tx, own: Character, { channel, otherId }: Address): Promise<Partial<ChatMessage>> {
  switch (channel) {
    case 'WORLD':
      return {};
    case 'GUILD': {
      const member = await tx.guildMember.findUnique({ where: { characterId: own.id } });
      if (!member) throw new Refusal('NOT_ALLOWED', say('noGuildToChat', { name: own.name }));
      return { groupId: member.guildId };
    }
    case 'PARTY': {
      const [party] = await rostersOf(tx, [own.id]);
      if (!party) throw new Refusal('NOT_ALLOWED', say('noPartyToChat', { name: own.name }));
      const readers = await tx.character.findMany({
        where: { id: { in: party.memberIds }, ties: { none: { kind: 'BLOCK', otherId: own.id } } },
        select: { id: true },
      });
      return { groupId: party.id, readerIds: readers.map(({ id }) => id) };
    }
    case 'PRIVATE': {
      if (!otherId) throw invalidField('otherId', say('required'), 'required');
      const { other, hasBlocked } = await requireAddressee(tx, own, otherId);
      const readerIds = hasBlocked ? [own.id] : [own.id, other.id];
      return { recipientId: other.id, recipientAccountId: other.accountId, recipientName: other.name, readerIds };
    }
  }
}

/** Counted from the stored lines, under the account's lock, so it holds across processes. */
async function requirePace({ tx, now, release }: Command, senderAccountId: string): Promise<void> {
  const { linesPerPeriod, periodSeconds } = release.settings(ChatSettings);
  const earliest = await tx.chatMessage.findFirst({
    where: { senderAccountId },
    orderBy: { sequence: 'desc' },
    skip: linesPerPeriod - 1,
    select: { sentAt: true },
  });
  const wait = earliest ? addTime(earliest.sentAt, periodSeconds * SECOND).getTime() - now.getTime() : 0;
  if (wait <= 0) return;
  const retryAfterSeconds = Math.ceil(wait / SECOND);
  const message = say('tooMany', { what: say('chatLines'), wait: say('seconds', { count: retryAfterSeconds }) });
  throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds });
}

/** Gives only the id, since a command's result is stored where neither the retention nor an erasure reaches it. */
export async function sendChat(command: Command, address: Address, given: string, isPaced: boolean): Promise<string> {
  const { tx, now, release } = command;
  const { characterId, channel, otherId } = address;
  const { maxLength } = release.settings(ChatSettings);
  const typed = given.trim();
  refuseStrayOther(address);
  if (isBlankName(typed)) throw invalidField('text', say('blankName'));
  if (countCharacters(typed) > maxLength) throw invalidField('text', say('maxLength', { maxLength }));

  const own = await (otherId ? lockWith(command, characterId, otherId) : lockOwn(command, characterId));
  await requireUnmuted(command, own.accountId);
  const route = await routeOf(tx, own, address);
  if (isPaced) await requirePace(command, own.accountId);

  const text = filterOf(release).mask(typed);
  const { id, sequence } = await tx.chatMessage.create({
    data: {
      ...{ id: newId(), channel, readerIds: [], ...route, sentAt: now },
      ...{ senderId: own.id, senderAccountId: own.accountId, senderName: own.name },
      ...{ text, typedText: text === typed ? null : typed, hasPersonalText: maskPersonalText(typed) !== typed },
    },
  });
  command.emit('chatSent', { sequence: Number(sequence) });
  return id;
}
