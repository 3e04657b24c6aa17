import { createHmac } from 'node:crypto';
import { addTime, MINUTE } from '../../../../core/clock';
import type { Command } from '../../../../core/command';
import { equalInConstantTime, newId, sha256 } from '../../../../core/crypto';
import type { Keys } from '../../../../core/keys';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { throttleKey } from '../../../../core/throttle';
import { BadProof } from './provider';

/** Time enough to find a password and a second factor. */
const VALID_FOR = 15 * MINUTE;

/** A restore forgets which nonces were used, so it voids them all. */
function secretOf(keys: Keys, id: string, expiry: number): string {
  const signed = `${id}.${expiry}`;
  return `${signed}.${createHmac('sha256', keys.deriveUntilRestore('nonce')).update(signed).digest('base64url')}`;
}

/** The provider sees only the secret's hash, so an ID token that leaks opens nothing. Nothing is stored yet. */
export function createNonce({ keys, clock }: Services) {
  const expiresAt = addTime(clock.now(), VALID_FOR);
  const nonceSecret = secretOf(keys, newId(), expiresAt.getTime());
  return { nonce: sha256(nonceSecret), nonceSecret, expiresAt };
}

export function checkNonce({ keys, clock }: Services, claimed: unknown, nonceSecret: string): void {
  if (claimed !== sha256(nonceSecret)) throw new BadProof(say('proofOfOtherNonce'));
  const [id = '', expiry] = nonceSecret.split('.');
  const isOurs = equalInConstantTime(nonceSecret, secretOf(keys, id, Number(expiry)));
  if (!isOurs || Number(expiry) <= clock.now().getTime()) throw new BadProof(say('proofOfOldNonce'));
}

/** A row among the throttles, which expires as they do. A command that is refused leaves the proof unused. */
export async function useUp({ tx, now }: Command, keys: Keys, once: string): Promise<void> {
  const data = { key: throttleKey(keys, 'used proof', once), attempts: [], expiresAt: addTime(now, 2 * VALID_FOR) };
  const { count } = await tx.throttle.createMany({ data, skipDuplicates: true });
  if (count === 0) throw new BadProof(say('proofUsed'));
}
