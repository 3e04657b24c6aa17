import { runSystemCommand, type Command } from '../../../core/command';
import { checkConstraint } from '../../../core/constraints';
import { equalInConstantTime } from '../../../core/crypto';
import type { Tx } from '../../../core/database';
import { invalidFields, Refusal, StartupError } from '../../../core/errors';
import { say } from '../../../core/messages';
import { hashPassword, PASSWORD_CONSTRAINT } from '../../../core/passwords';
import type { Services } from '../../../core/services';
import { parseUsername } from '../../../core/usernames';
import { lockTeam } from './authority';
import { insertStaff } from './create-staff';
import { OWNER_ROLE } from './roles';
import type { StaffWithRole } from './sessions';

const ALREADY_SET_UP = new Refusal('CONFLICT', say('hasOwner'));

export async function needsSetup(reader: Tx): Promise<boolean> {
  return (await reader.staff.count({ take: 1 })) === 0;
}

/** The same in every process, and of no use once there is an owner. */
const setupToken = ({ keys }: Services) => keys.deriveUntilRestore('set-up link').toString('base64url');

/** The token is in the fragment, which browsers send to no server, so that it stays out of access logs. */
export async function setupLink(services: Services): Promise<string | null> {
  return (await needsSetup(services.db.client))
    ? `${services.adminUrl()}/admin/setup#token=${setupToken(services)}`
    : null;
}

export async function requireSetupToken(services: Services, token: string): Promise<void> {
  if (!(await needsSetup(services.db.client))) throw ALREADY_SET_UP;
  if (!equalInConstantTime(token, setupToken(services))) {
    throw new Refusal('FORBIDDEN', say('setUpLinkInvalid'));
  }
}

export async function createFirstOwner(
  command: Command,
  username: string,
  passwordHash: string,
): Promise<StaffWithRole> {
  await lockTeam(command.tx);
  if (!(await needsSetup(command.tx))) throw ALREADY_SET_UP;
  return insertStaff(command, { username, passwordHash, roleId: OWNER_ROLE });
}

export async function createOwnerFromSettings(services: Services): Promise<void> {
  const { adminUsername, adminPassword } = services.config;
  if (!(adminUsername ?? adminPassword) || !(await needsSetup(services.db.client))) return;
  if (!adminUsername || !adminPassword) {
    throw new StartupError('The settings ADMIN_USERNAME and ADMIN_PASSWORD work only together: give both or neither.');
  }
  try {
    parseUsername(adminUsername, 'ADMIN_USERNAME');
    const problems = checkConstraint('ADMIN_PASSWORD', adminPassword, PASSWORD_CONSTRAINT);
    if (problems.length > 0) throw invalidFields(problems);

    const passwordHash = await hashPassword(adminPassword);
    await runSystemCommand(services, 'createFirstOwner', async (command) => {
      await lockTeam(command.tx);
      if (await needsSetup(command.tx)) await createFirstOwner(command, adminUsername, passwordHash);
      else command.describe({ wasDoneAlready: true });
    });
  } catch (error) {
    throw error instanceof Refusal ? new StartupError(`The setting ${error.message}`) : error;
  }
}
