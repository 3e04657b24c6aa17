import { randomInt } from 'node:crypto';
import type { GiftCode, Tx } from '../../../core/database';
import { numberAt } from '../../../core/dice';
import { fold } from '../../../core/text';

/** Without 0 O, 1 I L, 2 Z, 5 S, 8 B, and G, U and V, which are taken for 6 or for each other. */
const ALPHABET = '34679ACDEFHJKMNPQRTWXY';
const GROUP = 4;
const PER_GROUP = ALPHABET.length ** GROUP;
const OF_BATCH = new RegExp(`^[${ALPHABET}]{${4 * GROUP}}$`);

export const MOST_IN_BATCH = 100_000;

/** As codes are compared: whatever their case or width, and without spaces, dashes and invisible characters. */
export const normalise = (typed: string): string =>
  fold(typed)
    .replace(/[\s\p{Pd}\p{Cf}\u2212\u30fc]/gu, '')
    .toUpperCase();

function groupOf(value: number): string {
  const digits = value.toString(ALPHABET.length).padStart(GROUP, '0');
  return digits.replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, ALPHABET.length)));
}

const valueOf = (group: string) =>
  Array.from(group).reduce((value, letter) => value * ALPHABET.length + ALPHABET.indexOf(letter), 0);

const randomGroup = () => groupOf(randomInt(PER_GROUP));

export const newSharedCode = (): string => [randomGroup(), randomGroup(), randomGroup()].join('-');

/** No shared code can have this mark. */
const BATCH = '#';
export const newBatchKey = (): string => BATCH + randomGroup();

type Batch = Pick<GiftCode, 'key'> & { secret: string };

const keyed = ({ secret }: Batch, about: string, below: number) =>
  Math.floor(numberAt(Buffer.from(secret), about) * below);

/**
 * A batch's codes are worked out, not stored, so making 100,000 writes one row. A code has four groups: the batch's,
 * one that holds its serial number in disguise, and two that only the batch's secret gives for that number.
 */
export function codeAt(batch: Batch, serial: number): string {
  const proof = keyed(batch, `proof ${serial}`, PER_GROUP ** 2);
  const disguised = (serial + keyed(batch, `disguise ${proof}`, PER_GROUP)) % PER_GROUP;
  const groups = [disguised, Math.floor(proof / PER_GROUP), proof % PER_GROUP].map(groupOf);
  return [batch.key.slice(BATCH.length), ...groups].join('-');
}

function serialOf(batch: Batch, code: string): number | null {
  const disguise = keyed(batch, `disguise ${valueOf(code.slice(2 * GROUP))}`, PER_GROUP);
  const serial = (valueOf(code.slice(GROUP, 2 * GROUP)) - disguise + PER_GROUP) % PER_GROUP;
  return normalise(codeAt(batch, serial)) === code ? serial : null;
}

export interface FoundCode {
  giftCodeId: string;
  /** Which of a batch, from 1. */
  serial: number | null;
  segmentId: string | null;
}

export async function findCode(reader: Tx, typed: string): Promise<FoundCode | null> {
  const code = normalise(typed);
  const keys = OF_BATCH.test(code) ? [code, BATCH + code.slice(0, GROUP)] : [code];
  const gifts = await reader.giftCode.findMany({ where: { key: { in: keys } } });
  for (const { id, key, secret, maxRedemptions, segmentId } of gifts) {
    if (secret === null) return { giftCodeId: id, serial: null, segmentId };
    const serial = OF_BATCH.test(code) ? serialOf({ key, secret }, code) : null;
    if (serial !== null && serial >= 1 && serial <= maxRedemptions) return { giftCodeId: id, serial, segmentId };
  }
  return null;
}
