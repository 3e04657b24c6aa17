import { sha256 } from '../../../core/crypto';
import type { Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { hashPassword } from '../../../core/passwords';
import type { Services } from '../../../core/services';
import type { MutationContext } from '../../../graphql/context';
import {
  authorityOfRole,
  lockTeam,
  managerAuthority,
  openSession,
  shortfall,
  signBrowserIn,
  unlockSignIn,
  type StaffWithRole,
  type Viewer,
} from '../staff';
import type { Invitation } from './types';

/**
 * Whoever issued a link has seen it and could use it themselves. So it works only while they could issue it again:
 * not after they have left or been demoted, nor after its member has been promoted above them.
 */
async function memberOfLink(reader: Tx, token: string, now: Date): Promise<StaffWithRole | null> {
  const link = await reader.staffLink.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: now } },
    include: { staff: { include: { role: true } } },
  });
  const issuer = link && (await managerAuthority(reader, link.issuerId, now));
  return issuer && shortfall(issuer, authorityOfRole(link.staff.role)).length === 0 ? link.staff : null;
}

async function requireMemberOfLink(reader: Tx, token: string, now: Date): Promise<StaffWithRole> {
  const member = await memberOfLink(reader, token, now);
  if (!member) throw new Refusal('NOT_FOUND', 'This link was used, has expired or was withdrawn. Ask for a new one.');
  return member;
}

export async function findInvitation({ db, clock }: Services, token: string): Promise<Invitation | null> {
  const member = await memberOfLink(db.client, token, clock.now());
  return member && { username: member.username, roleName: member.role.name };
}

export async function acceptInvitation(context: MutationContext, token: string, password: string): Promise<Viewer> {
  const { db, clock, keys } = context.services;
  // Checked before hashing too, so that a stranger cannot make the server do slow work.
  await requireMemberOfLink(db.client, token, clock.now());
  const passwordHash = await hashPassword(password);

  const session = await context.run(async (command) => {
    const { tx, now } = command;
    await lockTeam(tx);
    const member = await requireMemberOfLink(tx, token, now);
    await tx.staff.update({ where: { id: member.id }, data: { passwordHash, link: { delete: true } } });
    await unlockSignIn(tx, keys, member.usernameKey);
    return openSession(command, { ...member, passwordHash });
  });
  return signBrowserIn(context, session);
}
