import { Secret, TOTP } from 'otpauth';
import { randomCode } from '../../../core/crypto';
import type { Prisma, Staff } from '../../../core/database';
import type { Keys } from '../../../core/keys';
import { seal, unseal } from '../../../core/sealing';

const KEY_PURPOSE = 'TOTP secret';
const RECOVERY_CODES = 10;

export const NO_TOTP = { totpEnabled: false, totpSecret: null, totpLastStep: 0, recoveryCodeHashes: [] };

export function newTotpSecret(keys: Keys, { id, username }: Staff) {
  const totp = new TOTP({ issuer: 'Castellan', label: username, secret: new Secret({ size: 20 }) });
  return {
    secret: totp.secret.base32,
    uri: totp.toString(),
    sealed: seal(keys.derive(KEY_PURPOSE), id, totp.secret.base32),
  };
}

const normalise = (code: string) => code.normalize('NFKC').replace(/[\s-]/g, '').toLowerCase();
const hashOf = (keys: Keys, staffId: string, code: string) =>
  keys.sign('recovery code', JSON.stringify([staffId, normalise(code)]));

export function newRecoveryCodes(keys: Keys, staffId: string): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => [4, 4, 4].map(randomCode).join('-'));
  return { codes, hashes: codes.map((code) => hashOf(keys, staffId, code)) };
}

/** The update that uses a code up. Its condition fails once another request has done so. */
export interface CodeUse {
  where: Prisma.StaffWhereInput;
  data: Prisma.StaffUpdateManyMutationInput;
}

/** Null unless `typed` is an unused code from the authenticator app or an unused recovery code. */
export function matchCode(keys: Keys, staff: Staff, typed: string, now: Date): CodeUse | null {
  const { id, totpSecret, recoveryCodeHashes } = staff;
  if (!totpSecret) return null;
  const token = normalise(typed);
  if (!/^\d{6}$/.test(token)) {
    const left = recoveryCodeHashes.filter((hash) => hash !== hashOf(keys, id, token));
    if (left.length === recoveryCodeHashes.length) return null;
    return { where: { recoveryCodeHashes: { equals: recoveryCodeHashes } }, data: { recoveryCodeHashes: left } };
  }

  const totp = new TOTP({ secret: unseal(keys.derive(KEY_PURPOSE), id, totpSecret) });
  const timestamp = now.getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return null;
  const step = totp.counter({ timestamp }) + drift;
  return step > staff.totpLastStep ? { where: { totpLastStep: { lt: step } }, data: { totpLastStep: step } } : null;
}
