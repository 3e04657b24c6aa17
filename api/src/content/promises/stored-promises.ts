import type { Tx } from '../../core/database';
import { Promises, type PromiseRecord } from './promises';

/** `known` spares reading again what an earlier release has, when none since has promised anything else. */
export async function readPromises(
  reader: Tx,
  version: number,
  known: { version: number; recorded: Promises },
): Promise<Promises> {
  const isLater = version > known.version;
  const where = { version: { lte: version, gt: isLater ? known.version : 0 } };
  const stored = await reader.promises.findFirst({ where, orderBy: { version: 'desc' } });
  if (stored) return new Promises(stored.record as unknown as PromiseRecord);
  return isLater ? known.recorded : Promises.NONE;
}

/** Gives `before` itself, and writes nothing, when they say the same. */
export async function storePromises(tx: Tx, version: number, before: Promises, next: Promises): Promise<Promises> {
  if (next.fingerprint === before.fingerprint) return before;
  await tx.exec`INSERT INTO "Promises" (version, record) VALUES (${version}, ${JSON.stringify(next.record)}::jsonb)`;
  return next;
}
