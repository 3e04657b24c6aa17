import type { Retention } from '../background';
import { addTime, DAY } from '../clock';
import { fingerprintOf } from '../crypto';
import { isDuplicateKey, Prisma, type Tx } from '../database';
import { Refusal } from '../errors';
import { isJsonObject } from '../json';
import { labelled, Message, say } from '../messages';
import type { Command, Invocation, Outcome } from './types';

const RETENTION = 14 * DAY;

/** JSON has no dates, big integers or messages, so each value of those kinds is stored as a tagged object. */
function encode(result: unknown): string {
  return JSON.stringify({ result }, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    if (original instanceof Date) return { '\u0001date': value };
    if (original instanceof Message) return { '\u0001en': value, '\u0001zh': original.zh };
    return typeof value === 'bigint' ? { '\u0001bigint': String(value) } : value;
  });
}

function decode(text: string): { result: unknown } {
  return JSON.parse(text, (_key, value: unknown) => {
    if (!isJsonObject(value)) return value;
    const { '\u0001date': date, '\u0001bigint': bigint, '\u0001en': en, '\u0001zh': zh } = value;
    if (typeof en === 'string' && typeof zh === 'string') return labelled([en, zh]);
    if (typeof date === 'string') return new Date(date);
    return typeof bigint === 'string' && /^-?\d+$/.test(bigint) ? BigInt(bigint) : value;
  }) as { result: unknown };
}

const fingerprintRequest = ({ action, arguments: args }: Invocation) => fingerprintOf([action, args]);

/** In place of a fingerprint, for a request that its sender gave up on. */
const CALLED_OFF = 'called off';

/** A payment to several players, or to none that is named. */
const EVERYONE = '';

/**
 * Fails with a duplicate key when the id has been used, which rolls the command back. A copy that arrives while the first is under way
 * waits here, on the primary key, until that one has committed or rolled back.
 *
 * Keys and staff come and go, so what the team pays is also identified by its player, whoever sends it.
 */
export function requestRecord(invocation: Invocation, result: unknown, outcome: Outcome, now: Date): Prisma.Sql {
  const { actor, requestId, secret } = invocation;
  const accountId = actor.kind === 'PLAYER' ? actor.id : (outcome.accountId ?? null);
  const expiresAt = outcome.movedValue ? null : addTime(now, RETENTION);
  const payee = outcome.movedValue && actor.kind !== 'PLAYER' ? (accountId ?? EVERYONE) : null;
  return Prisma.sql`
    INSERT INTO "IdempotencyRecord" ("actorId", "requestId", fingerprint, result, "accountId", "expiresAt", payee)
    VALUES (${actor.id}, ${requestId}, ${fingerprintRequest(invocation)}, ${secret ? null : encode(result)}::jsonb,
      ${accountId}, ${expiresAt}, ${payee})`;
}

interface Failure {
  /** The player whom the command had named by then. */
  accountId: string | undefined;
  error: unknown;
}

async function firstRecord(reader: Tx, invocation: Invocation, requestId: string, { accountId, error }: Failure) {
  const { actor } = invocation;
  const records = reader.idempotencyRecord;
  const own = await records.findUnique({ where: { actorId_requestId: { actorId: actor.id, requestId } } });
  if (own || actor.kind === 'PLAYER') return own;
  const paid = await records.findUnique({ where: { payee_requestId: { payee: accountId ?? EVERYONE, requestId } } });
  // A colleague's other request is not why this one was refused.
  return isDuplicateKey(error) || paid?.fingerprint === fingerprintRequest(invocation) ? paid : null;
}

/** What an earlier request with this id returned. Null when there was none. */
export async function firstResult(reader: Tx, invocation: Invocation, requestId: string, failure: Failure) {
  const first = await firstRecord(reader, invocation, requestId, failure);
  if (!first) return null;
  if (first.fingerprint === CALLED_OFF) throw new Refusal('CONFLICT', say('requestCalledOff', { requestId }));
  if (first.fingerprint !== fingerprintRequest(invocation)) {
    throw new Refusal('CONFLICT', say('requestIdReused', { requestId }));
  }
  if (first.result === null) {
    throw new Refusal('CONFLICT', say('resultNotKept', { requestId }));
  }
  return decode(JSON.stringify(first.result));
}

/**
 * Whether the caller's request was carried out. Merely looking would miss one that is still on its way, so this takes
 * the id: whichever of the two records it first stands, and the answer holds for good.
 */
export async function settleRequest(command: Command, requestId: string): Promise<boolean> {
  const { tx, actor, now } = command;
  const key = { actorId: actor.id, requestId };
  const data = { ...key, fingerprint: CALLED_OFF, expiresAt: addTime(now, RETENTION) };
  const { count } = await tx.idempotencyRecord.createMany({ data, skipDuplicates: true });
  command.describe({ wasDoneAlready: count === 0 });
  const { fingerprint } = await tx.idempotencyRecord.findUniqueOrThrow({ where: { actorId_requestId: key } });
  return fingerprint !== CALLED_OFF;
}

export const expiredRequestRecords: Retention = {
  name: 'idempotency records',
  table: 'IdempotencyRecord',
  keptFor: 0,
  since: 'expiresAt',
};
