import type { Retention } from '../background';
import { addTime, DAY } from '../clock';
import { fingerprintOf } from '../crypto';
import { defineRead, inserts, isDuplicateKey, type Read, type Tx, type Write } from '../database';
import { Refusal } from '../errors';
import { isJsonObject, toJson, type Json, type JsonObject } from '../json';
import { labelled, Message, say } from '../messages';
import type { Command, Invocation, Outcome } from './types';

const RETENTION = 14 * DAY;

/** JSON has no dates, big integers or messages, so each value of those kinds is stored as a tagged object. */
function tagged(value: object | bigint): Json | undefined {
  if (value instanceof Date) return { '\u0001date': value.toJSON() };
  if (value instanceof Message) return { '\u0001en': value.en, '\u0001zh': value.zh };
  return typeof value === 'bigint' ? { '\u0001bigint': String(value) } : undefined;
}

const encode = (result: unknown) => toJson({ result }, tagged) as JsonObject;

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

const newRecord = inserts('IdempotencyRecord');

/**
 * Fails with a duplicate key when the id has been used, which rolls the command back. A copy that arrives while the first is under way
 * waits here, on the primary key, until that one has committed or rolled back.
 *
 * Keys and staff come and go, so what the team pays is also identified by its player, whoever sends it.
 */
export function requestRecord(
  invocation: Invocation,
  requestId: string,
  result: unknown,
  outcome: Outcome,
  now: Date,
): Write {
  const { actor, secret } = invocation;
  const accountId = actor.kind === 'PLAYER' ? actor.id : (outcome.accountId ?? null);
  return newRecord({
    actorId: actor.id,
    requestId,
    fingerprint: fingerprintRequest(invocation),
    result: secret ? undefined : encode(result),
    accountId,
    expiresAt: outcome.movedValue ? null : addTime(now, RETENTION),
    payee: outcome.movedValue && actor.kind !== 'PLAYER' ? (accountId ?? EVERYONE) : null,
  });
}

const isRecorded = defineRead(
  async (tx, keys: readonly [actorId: string, requestId: string, payee: string | null][]) => {
    const [actorIds, requestIds, payees] = [0, 1, 2].map((part) => keys.map((key) => key[part]));
    const rows = await tx.sql<{ isFound: boolean }[]>`
    SELECT num_nonnulls(
      (SELECT true FROM "IdempotencyRecord" WHERE "actorId" = asked.actor AND "requestId" = asked.request),
      (SELECT true FROM "IdempotencyRecord" WHERE payee = asked.payee AND "requestId" = asked.request)) > 0 AS "isFound"
    FROM unnest(${actorIds}::text[], ${requestIds}::text[], ${payees}::text[])
      WITH ORDINALITY AS asked(actor, request, payee, place) ORDER BY place`;
    return rows.map(({ isFound }) => isFound);
  },
);

/** Whether the id of a request about this player has been used. Undefined when it has none. */
export function wasRequested({ actor, requestId }: Invocation, accountId: string): Read<boolean> | undefined {
  return requestId ? isRecorded([actor.id, requestId, actor.kind === 'PLAYER' ? null : accountId]) : undefined;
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
