import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { say } from '../../../core/messages';
import type { MutationContext } from '../../../graphql/context';
import { newRecoveryCodes, newTotpSecret, NO_TOTP, type Proof } from '../staff';
import { confirmCode, confirmPassword, endOtherSessions, ownAccount, runProven } from './confirm-identity';
import type { BothFactors, TotpEnrolment } from './types';

const ALREADY_ON = new Refusal('CONFLICT', say('twoStepOn'));

async function issueRecoveryCodes({ tx, actor }: Command, keys: Keys): Promise<string[]> {
  const { codes, hashes } = newRecoveryCodes(keys, actor.id);
  await tx.staff.update({ where: { id: actor.id }, data: { totpEnabled: true, recoveryCodeHashes: hashes } });
  return codes;
}

async function confirmBoth(context: MutationContext, { currentPassword, totp }: BothFactors): Promise<Proof> {
  const staff = await ownAccount(context);
  if (!staff.totpEnabled) throw new Refusal('CONFLICT', say('twoStepOff'));
  await confirmPassword(context, staff, currentPassword);
  return confirmCode(context, staff, totp);
}

export async function beginTotpEnrolment(context: MutationContext, password: string): Promise<TotpEnrolment> {
  const staff = await ownAccount(context);
  if (staff.totpEnabled) throw ALREADY_ON;
  const { sealed, ...enrolment } = newTotpSecret(context.services.keys, staff);
  return runProven(context, await confirmPassword(context, staff, password), async ({ tx }) => {
    await tx.staff.update({ where: { id: staff.id }, data: { totpSecret: sealed } });
    return enrolment;
  });
}

/** Other sign-ins end, since they never gave a code. */
export async function enableTotp(context: MutationContext, totp: string): Promise<string[]> {
  const staff = await ownAccount(context);
  if (staff.totpEnabled) throw ALREADY_ON;
  if (!staff.totpSecret) throw new Refusal('CONFLICT', say('beginEnrolment'));
  return runProven(context, await confirmCode(context, staff, totp), async (command) => {
    await endOtherSessions(command);
    return issueRecoveryCodes(command, context.services.keys);
  });
}

export async function renewRecoveryCodes(context: MutationContext, factors: BothFactors): Promise<string[]> {
  const proof = await confirmBoth(context, factors);
  return runProven(context, proof, (command) => issueRecoveryCodes(command, context.services.keys));
}

/** Under `requireTotp` this is how a member moves to a new phone: they must then enrol again. */
export async function disableTotp(context: MutationContext, factors: BothFactors): Promise<boolean> {
  return runProven(context, await confirmBoth(context, factors), async ({ tx, actor }) => {
    await tx.staff.update({ where: { id: actor.id }, data: NO_TOTP });
    return true;
  });
}
