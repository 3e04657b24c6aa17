import type { Command } from '../../../core/command';
import { sha256 } from '../../../core/crypto';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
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

type Reading = Pick<Command, 'tx' | 'now' | 'catalog'>;

const readingOf = ({ db, clock, catalog }: Services): Reading => ({ tx: db.client, now: clock.now(), catalog });

/**
 * Whoever issued a link has seen it and could use it themselves. So it works only while they could issue it again:
 * not after they have left or been demoted, nor after its member has been promoted above them.
 */
async function memberOfLink(reading: Reading, token: string): Promise<StaffWithRole | null> {
  const { tx, now, catalog } = reading;
  const link = await tx.staffLink.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: now } },
    include: { staff: { include: { role: true } } },
  });
  const issuer = link && (await managerAuthority(reading, link.issuerId));
  return issuer && shortfall(issuer, authorityOfRole(catalog, link.staff.role)).length === 0 ? link.staff : null;
}

async function requireMemberOfLink(reading: Reading, token: string): Promise<StaffWithRole> {
  const member = await memberOfLink(reading, token);
  if (!member) throw new Refusal('NOT_FOUND', say('linkUsed'));
  return member;
}

export async function findInvitation(services: Services, token: string): Promise<Invitation | null> {
  const member = await memberOfLink(readingOf(services), token);
  return member && { username: member.username, roleName: member.role.name };
}

export async function acceptInvitation(context: MutationContext, token: string, password: string): Promise<Viewer> {
  const { keys } = context.services;
  // Checked before hashing too, so that a stranger cannot make the server do slow work.
  await requireMemberOfLink(readingOf(context.services), token);
  const passwordHash = await hashPassword(password);

  const session = await context.run(async (command) => {
    const { tx } = command;
    await lockTeam(tx);
    const member = await requireMemberOfLink(command, token);
    await tx.staff.update({ where: { id: member.id }, data: { passwordHash, link: { delete: true } } });
    await unlockSignIn(tx, keys, member.usernameKey);
    return openSession(command, { ...member, passwordHash });
  });
  return signBrowserIn(context, session);
}
