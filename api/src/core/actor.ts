import type { Read, Reader } from './database';
import { Refusal } from './errors';
import { say } from './messages';
import { CORE_PERMISSIONS, type Permission } from './permissions';

export interface Actor {
  kind: 'STAFF' | 'API_KEY' | 'PLAYER' | 'SYSTEM' | 'ANONYMOUS';
  id: string;
  name: string;
  permissions: ReadonlySet<Permission>;
  /** The most of any one thing that it may give a player at a time. No limit when there is none. */
  grantCeiling?: number | null;
  /** The staff sign-in that the request came with. */
  sessionId?: string;
  /** Why the caller's credential was not accepted, or carries no permissions for now. Public fields still answer. */
  rejection?: Refusal;
  /** Set until a credential that was accepted from memory has met the database. */
  unconfirmed?: Confirmation;
}

export interface Confirmation<Stored = unknown> {
  read: Read<Stored>;
  /** Throws if the credential no longer holds. */
  check(stored: Stored): void;
}

export const ANONYMOUS: Actor = { kind: 'ANONYMOUS', id: 'anonymous', name: 'anonymous', permissions: new Set() };

/** Castellan itself: start-up, jobs and the command line. */
export const SYSTEM: Actor = {
  kind: 'SYSTEM',
  id: 'system',
  name: 'Castellan',
  permissions: new Set([...(Object.keys(CORE_PERMISSIONS) as Permission[]), 'owner']),
};

export function rejected(rejection: Refusal): Actor {
  return { ...ANONYMOUS, rejection };
}

export async function confirm(actor: Actor, read: Reader): Promise<void> {
  const { unconfirmed } = actor;
  if (!unconfirmed) return;
  unconfirmed.check(await read(unconfirmed.read));
  actor.unconfirmed = undefined;
}

export function requireSignedIn(actor: Actor): void {
  if (actor.kind === 'ANONYMOUS') throw actor.rejection ?? new Refusal('UNAUTHENTICATED', say('signInFirst'));
}

export function requirePermission(actor: Actor, permission: Permission): void {
  requireSignedIn(actor);
  if (!actor.permissions.has(permission)) {
    if (actor.rejection) throw actor.rejection;
    if (permission === 'owner') throw new Refusal('FORBIDDEN', say('onlyOwner'), { permission });
    throw new Refusal('FORBIDDEN', say('needsPermission', { permission }), { permission });
  }
}
