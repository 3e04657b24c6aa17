import { READABLE } from '../../../../core/crypto';
import type { Tx } from '../../../../core/database';

const ID_LENGTH = 20;
const TOKEN = /^([\da-f]{8})-([\da-f]{4})-8([\da-f]{3})-8([\da-f]{3})-([\da-f]{7})ca57e$/;

/** Apple takes only a UUID, so the 100 bits of an account's id are laid out as one of version 8. */
export function accountTokenOf(accountId: string): string {
  const bits = Array.from(accountId).reduce((sum, letter) => sum * 32n + BigInt(READABLE.indexOf(letter)), 0n);
  const hex = bits.toString(16).padStart(25, '0');
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{7})$/, '$1-$2-8$3-8$4-$5ca57e');
}

/** The account that a purchase was made for. A token of the studio's own, or of an erased player, names none. */
export async function accountNamedBy(reader: Tx, token: string | undefined): Promise<string | undefined> {
  const hex = TOKEN.exec(token?.toLowerCase() ?? '')?.slice(1);
  if (!hex) return undefined;
  const digits = BigInt(`0x${hex.join('')}`)
    .toString(32)
    .padStart(ID_LENGTH, '0');
  const id = digits.replace(/./g, (digit) => READABLE.charAt(parseInt(digit, 32)));
  return (await reader.account.count({ where: { id, erasedAt: null } })) > 0 ? id : undefined;
}
