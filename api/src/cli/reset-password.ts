import { RecoveredAccess } from '../features/team/staff';
import { runTask } from './run-task';

export async function resetPassword(named: string | undefined, clearTotp = false): Promise<void> {
  const input = { clearTotp, username: named ?? null };
  const { username, password, totpEnabled } = RecoveredAccess.parse(await runTask('recoverAccess', input));
  const lines = [
    `Username: ${username}`,
    `Password: ${password}`,
    'Earlier sign-ins have ended. Change the password under My account.',
    ...(totpEnabled
      ? ['Two-step sign-in is still on. If the codes are lost too, run this again with --clear-totp.']
      : []),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}
