import { ANONYMOUS, rejected, type Actor } from '../../../core/actor';
import type { Retention } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newId, newToken, sha256 } from '../../../core/crypto';
import type { Role, Staff } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Catalog, Services } from '../../../core/services';
import { bearerToken, type Authenticate } from '../../../graphql/context';
import { readTeamPolicy } from '../policy';
import { ceilingOf, OWNER_ROLE, permissionsOf } from './roles';
import { requireStaff } from './viewer';

export const SESSION_COOKIE = 'castellan_session';
const SESSION_LENGTH = 7 * DAY;

export type StaffWithRole = Staff & { role: Role };

export interface Session {
  token: string;
  expiresAt: Date;
  staff: StaffWithRole;
}

export function actorOf(catalog: Catalog, { id, username, role }: StaffWithRole, sessionId?: string): Actor {
  const permissions = new Set(['signedIn' as const, ...permissionsOf(catalog, role)]);
  if (role.id === OWNER_ROLE) permissions.add('owner');
  return { kind: 'STAFF', id, name: username, permissions, grantCeiling: ceilingOf(role), sessionId };
}

const MUST_ENROL = new Refusal('FORBIDDEN', say('twoStepRequired'), {
  totp: 'enrol',
});

/** While the policy requires TOTP, a member without it holds none of their role's permissions. */
export async function signedInActor(
  { db, catalog }: Services,
  staff: StaffWithRole,
  sessionId?: string,
): Promise<Actor> {
  const actor = actorOf(catalog, staff, sessionId);
  const mustEnrol = !staff.totpEnabled && (await readTeamPolicy(db.client)).requireTotp;
  return mustEnrol ? { ...actor, permissions: new Set(['signedIn']), rejection: MUST_ENROL } : actor;
}

export async function openSession(command: Command, staff: StaffWithRole): Promise<Session> {
  const { tx, now } = command;
  const token = newToken('cst');
  const expiresAt = addTime(now, SESSION_LENGTH);
  await tx.staffSession.create({
    data: { id: newId(), tokenHash: sha256(token), staffId: staff.id, createdAt: now, expiresAt },
  });
  await tx.staff.update({ where: { id: staff.id }, data: { lastSignInAt: now } });
  command.describe({ actor: actorOf(command.catalog, staff), targetType: 'Staff', targetId: staff.id });
  return { token, expiresAt, staff };
}

export async function closeSession({ tx, actor }: Command): Promise<boolean> {
  requireStaff(actor);
  if (actor.sessionId) await tx.staffSession.deleteMany({ where: { id: actor.sessionId } });
  return true;
}

/** Reads the role on every request, so that a change of permissions applies at once. */
export const authenticateStaff: Authenticate = async (services, caller) => {
  const { db, clock } = services;
  const token = bearerToken(caller) ?? caller.cookie(SESSION_COOKIE);
  if (!token) return ANONYMOUS;
  const session = await db.client.staffSession.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: clock.now() } },
    include: { staff: { include: { role: true } } },
  });
  if (session) return signedInActor(services, session.staff, session.id);
  return rejected(new Refusal('UNAUTHENTICATED', say('sessionEnded')));
};

export const expiredSessions: Retention = {
  name: 'staff sessions',
  table: 'StaffSession',
  keptFor: 0,
  since: 'expiresAt',
};
