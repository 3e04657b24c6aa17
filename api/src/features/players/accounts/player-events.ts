import type { Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import type { Message } from '../../../core/messages';

export const PlayerEventKind = {
  KICKED: 'KICKED',
  BANNED: 'BANNED',
  REPLACED: 'REPLACED',
  SIGNED_OUT: 'SIGNED_OUT',
  TOKEN_EXPIRED: 'TOKEN_EXPIRED',
  CONTENT_PUBLISHED: 'CONTENT_PUBLISHED',
  CHARACTER_CHANGED: 'CHARACTER_CHANGED',
  WALLET_CHANGED: 'WALLET_CHANGED',
  STATE_CHANGED: 'STATE_CHANGED',
  ANNOUNCEMENT: 'ANNOUNCEMENT',
  MAIL: 'MAIL',
  MAINTENANCE: 'MAINTENANCE',
} as const;

export interface PlayerEvent {
  kind: keyof typeof PlayerEventKind;
  reason?: string;
  /** When the reason is Castellan's own. */
  reasonInChinese?: string;
  until?: string;
  version?: number;
  characterId?: string;
  revision?: number;
}

declare module '../../../core/events' {
  interface EventMap {
    playersNotified: { accountIds: string[] | 'everyone'; except?: string[]; event: PlayerEvent };
    tokensRevoked: { accountId: string; tokenVersion: number; event: PlayerEvent };
  }
}

export const because = ({ en, zh }: Message) => ({ reason: en, reasonInChinese: zh });

/** Reaches the player's open connection, on whichever process it is, after the commit. */
export function notifyPlayer(command: Command, accountId: string, event: PlayerEvent): void {
  command.emit('playersNotified', { accountIds: [accountId], event });
}

export function notifyEveryone(command: Command, event: PlayerEvent, except?: string[]): void {
  command.emit('playersNotified', { accountIds: 'everyone', except, event });
}

/** So many ids fit in one event. */
const IDS_PER_EVENT = 200;

/** For a long list, of which few are connected. */
export async function notifyConnected(command: Command, accountIds: string[], event: PlayerEvent): Promise<void> {
  const connected = await command.tx.sql<{ accountId: string }[]>`
    SELECT "accountId" FROM "Presence" WHERE "accountId" = ANY(${accountIds}::text[]) AND "connectedUntil" > ${command.now}`;
  for (let start = 0; start < connected.length; start += IDS_PER_EVENT) {
    const batch = connected.slice(start, start + IDS_PER_EVENT).map(({ accountId }) => accountId);
    command.emit('playersNotified', { accountIds: batch, event });
  }
}

/** Voids every token issued so far, for good. An open connection is told why and closed. */
export async function revokeTokens(command: Command, accountId: string, event: PlayerEvent): Promise<Account> {
  const { tx, now } = command;
  const account = await tx.account.update({
    where: { id: accountId },
    data: { tokenVersion: { increment: 1 }, lastRevocation: { ...event } },
  });
  await tx.presence.updateMany({ where: { accountId }, data: { activeUntil: now, connectedUntil: now } });
  command.emit('tokensRevoked', { accountId, tokenVersion: account.tokenVersion, event });
  return account;
}
