import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '../database';
import { Refusal } from '../errors';
import type { JsonObject } from '../json';
import type { Message } from '../messages';
import type { Command } from './types';

/**
 * Refuses when a fact is other than the caller says that they were shown. Call it under the lock that guards those
 * facts. One that the caller left out is not compared.
 */
export function requireAsShown(
  { shown }: Pick<Command, 'shown'>,
  current: JsonObject,
  explain: (changed: string[]) => Message,
): void {
  const changed = Object.keys(current).filter(
    (name) => Object.hasOwn(shown, name) && !isDeepStrictEqual(shown[name], current[name]),
  );
  if (changed.length > 0) throw new Refusal('CONFLICT', explain(changed), { changed, current });
}

/** Makes the actions on one record take turns. It must be the command's first lock. */
export async function lockRecord(tx: Tx, type: string, id: string): Promise<void> {
  await (type === 'Account'
    ? tx.exec`SELECT FROM "Account" WHERE id = ${id} FOR NO KEY UPDATE`
    : tx.exec`SELECT pg_advisory_xact_lock(hashtext(${`record ${type}`}), hashtext(${id}))`);
}
