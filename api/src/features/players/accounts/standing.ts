import type { Account } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';

type Ban = Pick<Account, 'bannedAt' | 'bannedUntil' | 'banReason'>;
export type Standing = Ban & Pick<Account, 'tokenVersion' | 'supportCode'>;

export const TOKEN_NOT_VALID = new Refusal('UNAUTHENTICATED', say('tokenRevoked'));

export const NO_ERASURE = { eraseAt: null, erasureRequestedAt: null };

export function isBanned({ bannedAt, bannedUntil }: Ban, now: Date): boolean {
  return bannedAt !== null && (bannedUntil === null || bannedUntil > now);
}

export function banRejection(account: Ban & Pick<Account, 'supportCode'>, now: Date): Refusal | undefined {
  if (!isBanned(account, now)) return undefined;
  const [reason, until] = [account.banReason, account.bannedUntil?.toISOString() ?? null];
  return new Refusal('BANNED', until ? say('bannedUntil', { until, reason }) : say('bannedForGood', { reason }), {
    reason,
    until,
    supportCode: account.supportCode,
  });
}

/** Every way to a token or a credential passes through here. */
export function requireRealPlayer({ demo }: Pick<Account, 'demo'>): void {
  if (demo) throw new Refusal('NOT_ALLOWED', say('demoPlayer'));
}

/** Why a token of this version no longer opens the account, if it does not. */
export function tokenRejection(account: Standing, version: number | undefined, now: Date): Refusal | undefined {
  return banRejection(account, now) ?? (account.tokenVersion === version ? undefined : TOKEN_NOT_VALID);
}
