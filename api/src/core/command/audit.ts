import { newIdAt } from '../crypto';
import { inserts, type AuditOutcome, type Write } from '../database';
import { Refusal } from '../errors';
import { toJson, wordsIn, type Json, type JsonObject } from '../json';
import { fold, toStorable, truncate } from '../text';
import { maskPersonalData, maskSecrets } from './masking';
import type { Invocation, Outcome } from './types';

const MAX_PART_LENGTH = 32_000;
/** Anyone can make a request that is refused, so such an entry stays small. */
const MAX_FAILED_PART_LENGTH = 2000;
const MAX_ID_LENGTH = 200;
const MAX_WARNINGS = 200;

function bounded(value: unknown, limit: number): Json {
  const masked = maskSecrets(toJson(value));
  const text = JSON.stringify(masked);
  return text.length > limit ? { truncated: truncate(text, limit) } : masked;
}

function firstOf(warnings: string[]): string[] {
  const left = warnings.length - MAX_WARNINGS;
  return left > 0 ? [...warnings.slice(0, MAX_WARNINGS), `And ${left} more.`] : warnings;
}

function describeFailure(error: unknown): { outcome: AuditOutcome; errorCode: string } {
  if (!(error instanceof Refusal)) return { outcome: 'FAILED', errorCode: 'INTERNAL_SERVER_ERROR' };
  const wasDenied = ['UNAUTHENTICATED', 'FORBIDDEN', 'RATE_LIMITED'].includes(error.code);
  return { outcome: wasDenied ? 'REFUSED' : 'FAILED', errorCode: error.code };
}

/**
 * Holds all of the entry's text, because an erasure finds a player's name by it. `accountId` is left out: its column
 * has an index, and its random trigrams would be a third of the cost of the entry.
 */
export function searchTextOf(parts: Json, accountId?: string): string {
  const words = wordsIn(parts).filter((word) => word !== accountId);
  return fold(words.join('\n'));
}

const storableId = (id?: string) => id && truncate(toStorable(id), MAX_ID_LENGTH);

const newEntry = inserts('AuditLog');

export function auditEntry(invocation: Invocation, outcome: Outcome, at: Date, failure?: { error: unknown }): Write {
  const { action, address } = invocation;
  const actor = outcome.actor ?? invocation.actor;
  const { targetType, targetId: given } =
    outcome.targetId || !outcome.accountId ? outcome : { targetType: 'Account', targetId: outcome.accountId };
  const targetId = storableId(given);
  const limit = failure ? MAX_FAILED_PART_LENGTH : MAX_PART_LENGTH;
  const said = failure?.error instanceof Refusal ? failure.error.said : undefined;

  const full: JsonObject = {
    reason: bounded(invocation.arguments?.reason ?? invocation.arguments?.note, limit),
    errorMessage: said ? bounded(truncate(said.en, 1000), limit) : null,
    ...(said && { errorMessageZh: bounded(truncate(said.zh, 1000), limit) }),
    arguments: bounded(invocation.auditedArguments ?? invocation.arguments, limit),
    before: bounded(outcome.before, limit),
    after: bounded(outcome.after, limit),
    ...(outcome.acceptedWarnings && !failure && { acceptedWarnings: firstOf(outcome.acceptedWarnings) }),
  };
  const details = maskPersonalData(full) as JsonObject;
  const personalDetails = details === full ? undefined : full;

  return newEntry({
    id: newIdAt(at),
    at,
    actorKind: actor.kind,
    actorId: actor.kind === 'ANONYMOUS' ? null : actor.id,
    actorName: actor.name,
    address,
    action,
    targetType,
    targetId,
    accountId: storableId(outcome.accountId),
    accountIds: outcome.accountIds ?? [],
    ...(failure ? describeFailure(failure.error) : { outcome: 'SUCCEEDED', errorCode: null }),
    details,
    searchText: searchTextOf([actor.name, action, targetId ?? null, details], failure ? undefined : outcome.accountId),
    personalDetails,
    personalText: searchTextOf([address ?? null, personalDetails ?? null]) || null,
  });
}
