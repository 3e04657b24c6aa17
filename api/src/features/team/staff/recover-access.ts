import * as z from 'zod';
import { addTime, HOUR } from '../../../core/clock';
import { runSystemCommand, type Command } from '../../../core/command';
import { randomCode } from '../../../core/crypto';
import type { Staff, Tx } from '../../../core/database';
import { notFound, Refusal, summarise } from '../../../core/errors';
import { say } from '../../../core/messages';
import { hashPassword } from '../../../core/passwords';
import type { Task } from '../../../core/tasks';
import { escapeLike } from '../../../core/text';
import { usernameKeyOf } from '../../../core/usernames';
import { lockTeam } from './authority';
import { revokeAccess } from './members';
import { OWNER_ROLE } from './roles';
import { unlockSignIn } from './sign-in';
import { NO_TOTP } from './totp';

const Request = z.object({ username: z.string().nullable(), clearTotp: z.boolean() });
export const RecoveredAccess = z.object({ username: z.string(), password: z.string(), totpEnabled: z.boolean() });

async function namedMember(tx: Tx, username: string): Promise<Staff> {
  const member = await tx.staff.findUnique({ where: { usernameKey: usernameKeyOf(username) } });
  if (!member) throw notFound('staff member', username);
  return member;
}

async function onlyOwner(tx: Tx): Promise<Staff> {
  const owners = await tx.staff.findMany({ where: { roleId: OWNER_ROLE }, orderBy: { usernameKey: 'asc' } });
  const [owner] = owners;
  if (!owner) throw new Refusal('NOT_FOUND', say('noOwner'));
  if (owners.length === 1) return owner;
  const names = summarise(owners.map(({ username }) => username));
  throw new Refusal('BAD_USER_INPUT', say('severalOwners', { names }));
}

/** The throttle keeps only hashes, so the audit log has to say where the member's attempts came from. */
async function addressesTried({ tx, now }: Command, { usernameKey }: Staff): Promise<string[]> {
  const attempts = await tx.auditLog.groupBy({
    by: ['address'],
    where: {
      action: { in: ['signIn', 'createStaffToken'] },
      at: { gt: addTime(now, -HOUR) },
      searchText: { contains: escapeLike(usernameKey) },
    },
  });
  return attempts.flatMap(({ address }) => address ?? []);
}

/** For whoever can run commands on the server, and so asks for no credentials. */
export const recoverAccess: Task = async (services, input) => {
  const request = Request.parse(input);
  const password = [5, 5, 5, 5].map(randomCode).join('-');
  const passwordHash = await hashPassword(password);

  return runSystemCommand(services, 'resetPasswordFromCommandLine', async (command) => {
    const { tx } = command;
    await lockTeam(tx);
    const member = await (request.username === null ? onlyOwner(tx) : namedMember(tx, request.username));
    const { id, username, totpEnabled } = await tx.staff.update({
      where: { id: member.id },
      data: { passwordHash, disabled: false, ...(request.clearTotp && NO_TOTP) },
    });
    await revokeAccess(tx, id);
    await unlockSignIn(tx, services.keys, member.usernameKey, await addressesTried(command, member));
    command.describe({
      targetType: 'Staff',
      targetId: id,
      before: { username, disabled: member.disabled, totpEnabled: member.totpEnabled },
      after: { username, disabled: false, totpEnabled },
    });
    return { username, password, totpEnabled };
  });
};
