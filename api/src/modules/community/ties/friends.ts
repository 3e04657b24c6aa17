import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { LETTERS, send } from '../letters';
import { requireBelow } from '../limits';
import { say } from '../messages';
import { lockPair, lockWith, type Acting } from '../acting';
import { addTie, endTiesBetween, hasTie, removeTie, requireRoomFor } from './ties';
import type { FriendshipState } from './types';

const OWN_LIST_FULL = say('ownFriendsFull');

async function befriend(command: Command, own: Character, requester: Character): Promise<FriendshipState> {
  await requireRoomFor(command, own, 'FRIEND', 'maxFriends', OWN_LIST_FULL);
  await requireRoomFor(command, requester, 'FRIEND', 'maxFriends', say('friendsFull', { name: requester.name }));
  await endTiesBetween(command.tx, own, requester);
  await addTie(command, own, 'FRIEND', requester);
  await addTie(command, requester, 'FRIEND', own);
  await send(command, LETTERS.befriended(requester, own));
  return 'FRIENDS';
}

export async function requestFriend(command: Command, characterId: Acting, otherId: string): Promise<FriendshipState> {
  const { tx } = command;
  const [own, other] = await lockPair(command, characterId, otherId);
  if (await hasTie(tx, own, 'BLOCK', other))
    throw new Refusal('NOT_ALLOWED', say('unblockFirst', { name: other.name }));
  if (await hasTie(tx, own, 'FRIEND', other)) return 'FRIENDS';
  if (await hasTie(tx, own, 'REQUEST', other)) return 'REQUESTED';
  if (await hasTie(tx, other, 'REQUEST', own)) return befriend(command, own, other);

  await requireRoomFor(command, own, 'FRIEND', 'maxFriends', OWN_LIST_FULL);
  await requireRoomFor(command, own, 'REQUEST', 'maxFriendRequests', say('tooManyOwnRequests'));
  const received = await tx.tie.count({ where: { otherId, kind: 'REQUEST' } });
  requireBelow(command, 'maxFriendRequests', received, say('tooManyRequests', { name: other.name }));
  await addTie(command, own, 'REQUEST', other);
  await send(command, LETTERS.friendRequested(other, own));
  return 'REQUESTED';
}

export async function acceptFriend(command: Command, characterId: Acting, otherId: string): Promise<FriendshipState> {
  const [own, other] = await lockPair(command, characterId, otherId);
  if (await hasTie(command.tx, own, 'FRIEND', other)) return 'FRIENDS';
  if (await hasTie(command.tx, other, 'REQUEST', own)) return befriend(command, own, other);
  throw new Refusal('NOT_FOUND', say('noSuchRequest', { name: other.name }));
}

export async function declineFriend(command: Command, characterId: Acting, otherId: string): Promise<boolean> {
  const own = await lockWith(command, characterId, otherId);
  return removeTie(command.tx, otherId, 'REQUEST', own.id);
}

export async function removeFriend(command: Command, characterId: Acting, otherId: string): Promise<boolean> {
  const own = await lockWith(command, characterId, otherId);
  await removeTie(command.tx, otherId, 'FRIEND', own.id);
  return removeTie(command.tx, own.id, 'FRIEND', otherId);
}
