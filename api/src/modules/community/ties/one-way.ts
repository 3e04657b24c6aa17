import type { Command } from '../../../core/command';
import type { TieKind } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../messages';
import { lockPair, lockPairEvenIfHidden, lockWith, type Acting } from '../acting';
import { addTie, endTiesBetween, hasTie, removeTie, requireRoomFor } from './ties';

declare module '../../../core/events' {
  interface EventMap {
    /** Of those who block, not of those who are blocked. */
    blocksChanged: { characterIds: string[] };
  }
}

export async function addEnemy(command: Command, characterId: Acting, otherId: string): Promise<boolean> {
  const { tx } = command;
  const [own, other] = await lockPair(command, characterId, otherId);
  if (await hasTie(tx, own, 'ENEMY', other)) return false;
  if (await hasTie(tx, own, 'BLOCK', other))
    throw new Refusal('NOT_ALLOWED', say('unblockFirst', { name: other.name }));
  if (await hasTie(tx, own, 'FRIEND', other)) {
    throw new Refusal('NOT_ALLOWED', say('unfriendFirst', { name: other.name }));
  }
  await requireRoomFor(command, own, 'ENEMY', 'maxEnemies', say('enemiesFull'));
  await addTie(command, own, 'ENEMY', other);
  return true;
}

export async function blockCharacter(command: Command, characterId: Acting, otherId: string): Promise<boolean> {
  const [own, other] = await lockPairEvenIfHidden(command, characterId, otherId);
  if (await hasTie(command.tx, own, 'BLOCK', other)) return false;
  await requireRoomFor(command, own, 'BLOCK', 'maxBlocks', say('blocksFull'));
  await endTiesBetween(command.tx, own, other);
  await addTie(command, own, 'BLOCK', other);
  command.emit('blocksChanged', { characterIds: [own.id] });
  return true;
}

export async function takeBack(
  command: Command,
  characterId: Acting,
  kind: Exclude<TieKind, 'FRIEND'>,
  otherId: string,
): Promise<boolean> {
  const own = await lockWith(command, characterId, otherId);
  if (kind === 'BLOCK') command.emit('blocksChanged', { characterIds: [own.id] });
  return removeTie(command.tx, own.id, kind, otherId);
}
