import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM } from '../actor';
import { SECOND } from '../clock';
import { isDuplicateKey, isUnavailable } from '../database';
import { Refusal } from '../errors';
import type { AppEvent } from '../events';
import { BUSY } from '../load';
import type { Services } from '../services';
import { auditEntry } from './audit';
import { firstResult, requestRecord } from './idempotency';
import { findConcerned } from './player-links';
import type { Command, Invocation, Outcome, Run } from './types';

/**
 * Commands that would wait for one account's lock wait in this process instead, holding no connection. Staff have a
 * queue of their own, so that a player's flood cannot delay their ban.
 */
function inTurn<Result>({ load }: Services, { actor, target }: Invocation, work: () => Promise<Result>) {
  const key = actor.kind === 'PLAYER' ? `by ${actor.id}` : target?.accountId && `about ${target.accountId}`;
  return key ? load.commands.take(key, work) : work();
}

/** `attempt` learns what the command has described, so that it tells whom a failed one concerned too. */
async function transact<Result>(
  services: Services,
  invocation: Invocation,
  attempt: { outcome?: Outcome },
  work: (command: Command) => Promise<Result>,
): Promise<Result> {
  const { actor, address = null, requestId = null } = invocation;

  let mayHaveEvents = false;
  const committed = inTurn(services, invocation, () =>
    services.db.transaction(async (tx, closing) => {
      const now = services.clock.now();
      const outcome: Outcome = (attempt.outcome = { ...invocation.target });
      const events: AppEvent[] = [];
      const callbacks: (() => void)[] = [];

      const result = await work({
        ...(invocation.scope ?? services.scopeFor(actor)),
        tx,
        now,
        actor,
        address,
        requestId,
        shown: {},
        describe: (details) => Object.assign(outcome, details),
        emit: (name, payload) => events.push({ name, payload } as AppEvent),
        afterCommit: (callback) => callbacks.push(callback),
      });

      if (requestId !== null) closing.push(requestRecord(invocation, result, outcome, now));
      if (invocation.audited && !outcome.wasDoneAlready) {
        const concerned = await findConcerned(tx, services.catalog.playerLinks, invocation.arguments, outcome, true);
        closing.push(auditEntry(invocation, { ...outcome, ...concerned }, now));
      }
      closing.push(...services.events.broadcast(events));
      mayHaveEvents = events.length > 0;
      return { result, events, callbacks };
    }),
  );
  const { result, events, callbacks } = await committed.catch((error: unknown) => {
    // A commit may have been carried out although its answer was lost.
    if (mayHaveEvents && !isDuplicateKey(error)) services.events.fallBehind();
    throw error;
  });

  for (const callback of callbacks) callback();
  for (const event of events) await services.events.dispatch(event);
  return result;
}

/**
 * A repeat is not looked for beforehand, which would cost every request a round trip. It does its work and is then
 * refused, by the first request's effects or by its record; either way it rolls back and gets the first result.
 */
async function transactOnce<Result>(
  services: Services,
  invocation: Invocation,
  attempt: { outcome?: Outcome },
  work: (command: Command) => Promise<Result>,
): Promise<Result> {
  try {
    return await transact(services, invocation, attempt, work);
  } catch (error) {
    const { requestId } = invocation;
    const mayBeRepeat = error instanceof Refusal ? error !== BUSY : isDuplicateKey(error);
    const failed = { accountId: attempt.outcome?.accountId, error };
    const first = requestId && mayBeRepeat && (await firstResult(services.db.client, invocation, requestId, failed));
    if (!first) throw error;
    return first.result as Result;
  }
}

async function auditFailure(
  services: Services,
  invocation: Invocation,
  error: unknown,
  reached?: Outcome,
): Promise<void> {
  const { db, catalog, clock, log, rateLimits } = services;
  if (invocation.actor.kind === 'ANONYMOUS' && !rateLimits.mayAuditStranger(invocation.address)) return;
  try {
    const known = { ...invocation.target, accountId: reached?.accountId ?? invocation.target?.accountId };
    await db.transaction(async (tx) => {
      const concerned = await findConcerned(tx, catalog.playerLinks, invocation.arguments, known, false);
      await tx.$executeRaw(auditEntry(invocation, { ...known, ...concerned }, clock.now(), { error }));
    });
  } catch (auditError) {
    log[isUnavailable(auditError) ? 'warn' : 'error'](
      { err: auditError, action: invocation.action },
      'A failed command could not be audited',
    );
  }
}

/**
 * Runs `body`, which may check permissions or hash a password before it makes its change through `run`.
 * Whatever it throws is audited, after the rollback.
 */
export async function invoke<Result>(
  services: Services,
  invocation: Invocation,
  body: (run: Run) => Promise<Result> | Result,
): Promise<Result> {
  const attempt: { outcome?: Outcome } = {};
  try {
    return await body((work) => transactOnce(services, invocation, attempt, work));
  } catch (error) {
    if (invocation.auditsFailure ?? invocation.audited) {
      const audited = auditFailure(services, invocation, error, attempt.outcome);
      // The caller has waited for the database once already.
      await (isUnavailable(error) ? Promise.race([audited, sleep(SECOND, undefined, { ref: false })]) : audited);
    }
    throw error;
  }
}

export function runCommand<Result>(
  services: Services,
  invocation: Invocation,
  work: (command: Command) => Promise<Result>,
): Promise<Result> {
  return invoke(services, invocation, (run) => run(work));
}

/** An audited change that Castellan makes by itself. */
export function runSystemCommand<Result>(
  services: Services,
  action: string,
  work: (command: Command) => Promise<Result>,
): Promise<Result> {
  return runCommand(services, { action, actor: SYSTEM, audited: true }, work);
}
