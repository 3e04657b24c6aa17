import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newToken, sha256 } from '../../../core/crypto';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { changeMember, createStaff, NO_TOTP, revokeAccess } from '../staff';
import type { InviteStaffInput, StaffLinkView } from './types';

const LINK_LIFETIME = 3 * DAY;

/** The token is in the fragment, which browsers send to no server, so that it stays out of access logs. */
async function issueLink({ tx, now, actor }: Command, staffId: string, adminUrl: string): Promise<StaffLinkView> {
  const token = newToken('csl');
  const expiresAt = addTime(now, LINK_LIFETIME);
  await tx.staffLink.create({ data: { staffId, tokenHash: sha256(token), issuerId: actor.id, expiresAt } });
  return { staffId, url: `${adminUrl}/admin/join#token=${token}`, expiresAt };
}

export async function inviteStaff(command: Command, input: InviteStaffInput, adminUrl: string) {
  const { id } = await createStaff(command, { username: input.username, roleId: input.roleId, passwordHash: null });
  return issueLink(command, id, adminUrl);
}

export function resetStaff(command: Command, id: string, adminUrl: string): Promise<StaffLinkView> {
  const { tx, actor } = command;
  if (id === actor.id) throw new Refusal('NOT_ALLOWED', say('ownPasswordElsewhere'));
  return changeMember(command, id, async ({ username, disabled, totpEnabled }) => {
    if (disabled) throw new Refusal('CONFLICT', say('memberDisabled', { username }));
    await tx.staff.update({ where: { id }, data: { passwordHash: null, ...NO_TOTP } });
    await revokeAccess(tx, id);
    command.describe({ before: { username, totpEnabled }, after: { username, totpEnabled: false } });
    return issueLink(command, id, adminUrl);
  });
}
