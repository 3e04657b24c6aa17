import { addTime, DAY } from '../clock';
import { fingerprintOf } from '../crypto';
import type { Tx } from '../database';
import { Refusal } from '../errors';
import { deleteInChunks } from '../housekeeping';
import { isJsonObject } from '../json';
import type { Services } from '../services';
import type { Invocation, Outcome } from './types';

const RETENTION = 14 * DAY;

/** JSON has no dates or big integers, so each value of those kinds is stored as a tagged object. */
function encode(result: unknown): string {
  return JSON.stringify({ result }, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    if (original instanceof Date) return { '\u0001date': value };
    return typeof value === 'bigint' ? { '\u0001bigint': String(value) } : value;
  });
}

function decode(text: string): { result: unknown } {
  return JSON.parse(text, (_key, value: unknown) => {
    if (!isJsonObject(value)) return value;
    const { '\u0001date': date, '\u0001bigint': bigint } = value;
    if (typeof date === 'string') return new Date(date);
    return typeof bigint === 'string' && /^-?\d+$/.test(bigint) ? BigInt(bigint) : value;
  }) as { result: unknown };
}

/**
 * Null for a new request, the first result for a repeat. A copy that arrives while the first is under way waits
 * here, on the primary key, until that one has committed or rolled back.
 */
export async function claimRequest(
  tx: Tx,
  invocation: Invocation,
  requestId: string,
  now: Date,
): Promise<{ result: unknown } | null> {
  const actorId = invocation.actor.id;
  const fingerprint = fingerprintOf([invocation.action, invocation.arguments]);
  const claimed = await tx.$executeRaw`
    INSERT INTO "IdempotencyRecord" ("actorId", "requestId", fingerprint, "createdAt")
    VALUES (${actorId}, ${requestId}, ${fingerprint}, ${now}) ON CONFLICT DO NOTHING`;
  if (claimed === 1) return null;

  const first = await tx.idempotencyRecord.findUnique({ where: { actorId_requestId: { actorId, requestId } } });
  if (first?.fingerprint !== fingerprint) {
    throw new Refusal('CONFLICT', `The requestId "${requestId}" was already used for another request. Use a new one.`);
  }
  if (first.result === null) {
    throw new Refusal('CONFLICT', `The request "${requestId}" was already carried out, and its result is not kept.`);
  }
  return decode(JSON.stringify(first.result));
}

export async function storeResult(
  tx: Tx,
  { actor, secret }: Invocation,
  requestId: string,
  result: unknown,
  outcome: Outcome,
): Promise<void> {
  if (secret) return;
  const accountId = actor.kind === 'PLAYER' ? actor.id : (outcome.accountId ?? null);
  await tx.$executeRaw`
    UPDATE "IdempotencyRecord" SET result = ${encode(result)}::jsonb, "accountId" = ${accountId}
    WHERE "actorId" = ${actor.id} AND "requestId" = ${requestId}`;
}

export function pruneIdempotencyRecords({ db, clock }: Services): Promise<void> {
  const cutoff = addTime(clock.now(), -RETENTION);
  return deleteInChunks(
    (limit) => db.client.$executeRaw`
      DELETE FROM "IdempotencyRecord" WHERE ("actorId", "requestId") IN
        (SELECT "actorId", "requestId" FROM "IdempotencyRecord" WHERE "createdAt" < ${cutoff} LIMIT ${limit})`,
  );
}
