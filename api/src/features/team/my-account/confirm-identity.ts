import type { Command } from '../../../core/command';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { verifyPassword } from '../../../core/passwords';
import { identityAllowance, throttleSignIn } from '../../../core/sign-in-throttle';
import type { Context, MutationContext } from '../../../graphql/context';
import { matchCode, redeemProof, requireStaff, type Proof, type StaffWithRole } from '../staff';

const CHANGED = new Refusal('CONFLICT', say('ownAccountMoved'));

export async function ownAccount({ services, actor }: Context): Promise<StaffWithRole> {
  requireStaff(actor);
  const staff = await services.db.client.staff.findUnique({ where: { id: actor.id }, include: { role: true } });
  if (!staff) throw CHANGED;
  return staff;
}

/** Each credential has its own allowance, so that knowing the password forgives no wrong codes. */
async function throttled(
  { services, actor }: Context,
  argument: 'currentPassword' | 'totp',
  verify: () => Promise<Proof | null>,
): Promise<Proof> {
  const proof = await throttleSignIn(services, [identityAllowance(services.keys, `own ${argument}`, actor.id)], verify);
  if (!proof) throw invalidField(argument, say('wrong'), argument === 'totp' ? 'wrongCode' : 'wrongPassword');
  return proof;
}

export function confirmPassword(context: Context, staff: StaffWithRole, password: string): Promise<Proof> {
  return throttled(context, 'currentPassword', async () =>
    (await verifyPassword(staff.passwordHash, password)) ? { staff } : null,
  );
}

export function confirmCode(context: Context, staff: StaffWithRole, totp: string): Promise<Proof> {
  const code = matchCode(context.services.keys, staff, totp, context.services.clock.now());
  return throttled(context, 'totp', () => Promise.resolve(code && { staff, code }));
}

/** Makes a change to the caller's own account, provided that the proof still holds. */
export function runProven<Result>(
  { run }: MutationContext,
  proof: Proof,
  change: (command: Command) => Promise<Result>,
): Promise<Result> {
  return run(async (command) => {
    if (!(await redeemProof(command.tx, proof))) throw CHANGED;
    command.describe({ targetType: 'Staff', targetId: proof.staff.id });
    return change(command);
  });
}

export async function endOtherSessions({ tx, actor }: Command): Promise<void> {
  await tx.staffSession.deleteMany({ where: { staffId: actor.id, id: { not: actor.sessionId } } });
}
