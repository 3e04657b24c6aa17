import type { Tx } from '../../../core/database';
import type { StaffWithRole } from './sessions';
import type { CodeUse } from './totp';

/** Credentials that were found right, before the command that relies on them began. */
export interface Proof {
  staff: StaffWithRole;
  code?: CodeUse;
}

/** Locks the member's row and uses the code up. False if a reset, a change or another use of the code came first. */
export async function redeemProof(tx: Tx, { staff, code }: Proof): Promise<boolean> {
  const { id, passwordHash, totpSecret, totpEnabled } = staff;
  const { count } = await tx.staff.updateMany({
    where: { id, passwordHash, totpSecret, totpEnabled, disabled: false, ...code?.where },
    data: { totpEnabled, ...code?.data },
  });
  return count === 1;
}
