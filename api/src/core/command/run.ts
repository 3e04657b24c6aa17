import { setTimeout as sleep } from 'node:timers/promises';
import { confirm, SYSTEM } from '../actor';
import { SECOND } from '../clock';
import { isDuplicateKey, isUnavailable, readerOver, statementsOf } from '../database';
import { identicalDice, type Dice } from '../dice';
import type { AppEvent } from '../events';
import { BUSY } from '../load';
import type { Services } from '../services';
import { auditEntry } from './audit';
import { ALONE, type Desk, type Plan } from './batches';
import { firstResult, requestRecord, wasRequested } from './idempotency';
import { memoryOver } from './memory';
import { findConcerned } from './player-links';
import { asServed } from './serving';
import type { Invocation, Outcome, Run, Work } from './types';

/**
 * Commands that would wait for one account's lock wait in this process instead, holding no connection. Staff have a
 * queue of their own, so that a player's flood cannot delay their ban.
 */
function inTurn<Result>({ load }: Services, { actor, target }: Invocation, work: () => Promise<Result>) {
  const key = actor.kind === 'PLAYER' ? `by ${actor.id}` : target?.accountId && `about ${target.accountId}`;
  return key ? load.commands.take(key, work) : work();
}

/** What the latest try of a command has come to. */
interface Attempt {
  /** Tells whom a failed command concerned too. */
  outcome?: Outcome;
  hasEvents?: boolean;
  newDice: () => Dice;
}

/** Runs the use case, and leaves all that it has yet to write in the desk's memory. */
async function decide<Result>(
  services: Services,
  invocation: Invocation,
  attempt: Attempt,
  work: Work<Result>,
  { tx, memory: { read, write }, locked }: Desk,
) {
  const { actor, address = null, requestId = null } = invocation;
  const now = services.clock.now();
  const outcome: Outcome = { ...invocation.target };
  const events: AppEvent[] = [];
  const callbacks: (() => void)[] = [];
  Object.assign(attempt, { outcome, hasEvents: false });

  const result = await work({
    ...(invocation.scope ?? services.scopeFor(actor)),
    tx,
    read,
    write,
    locked,
    now,
    random: attempt.newDice(),
    actor,
    address,
    requestId,
    shown: {},
    describe: (details) => Object.assign(outcome, details),
    emit(name, payload) {
      const isRepeat = payload === null && events.some((event) => event.name === name);
      if (!isRepeat) events.push({ name, payload } as AppEvent);
    },
    afterCommit: (callback) => callbacks.push(callback),
  });
  if (actor.unconfirmed) await confirm(actor, read);

  if (invocation.audited && !outcome.wasDoneAlready) {
    const concerned = await findConcerned(tx, services.catalog.playerLinks, invocation.arguments, outcome, true);
    write(auditEntry(invocation, { ...outcome, ...concerned }, now));
  }
  if (requestId !== null) write(requestRecord(invocation, requestId, result, outcome, now));
  for (const notice of services.events.broadcast(events)) write(notice);
  attempt.hasEvents = events.length > 0;
  return { result, events, callbacks };
}

/** A repeat would fail the write of its whole batch, so it is left out. */
function inBatch<Result>(
  { batches }: Services,
  invocation: Invocation,
  plan: Plan,
  at: (desk: Desk) => Promise<Result>,
) {
  const { kind, unconfirmed } = invocation.actor;
  const isRepeat = wasRequested(invocation, plan.accountId);
  // The lock reads all that a player's token is checked against.
  const reads = [...plan.reads, isRepeat, kind === 'PLAYER' ? undefined : unconfirmed?.read].filter(
    (read) => read !== undefined,
  );
  return batches.join({ ...plan, reads }, async (desk) =>
    isRepeat && (await desk.memory.read(isRepeat)) ? ALONE : at(desk),
  );
}

function alone<Result>({ db }: Services, at: (desk: Desk) => Promise<Result>): Promise<Result> {
  return db.transaction(async (tx, closing) => {
    const desk = memoryOver(tx);
    const decision = await at(desk);
    closing.push(...statementsOf(desk.memory.takeWrites()));
    return decision;
  });
}

async function transact<Result>(
  services: Services,
  invocation: Invocation,
  attempt: Attempt,
  work: Work<Result>,
  plan?: Plan,
): Promise<Result> {
  const at = (desk: Desk) => decide(services, invocation, attempt, work, desk);
  const committed = inTurn(services, invocation, async () => {
    const decision = plan ? await inBatch(services, invocation, plan, at) : ALONE;
    return decision === ALONE ? alone(services, at) : decision;
  });
  const { result, events, callbacks } = await committed.catch((error: unknown) => {
    // A commit may have been carried out although its answer was lost.
    if (attempt.hasEvents && !isDuplicateKey(error)) services.events.fallBehind();
    throw error;
  });

  for (const callback of callbacks) callback();
  for (const event of events) await services.events.dispatch(event);
  return result;
}

/** After these two, asking the database would only make the caller wait again. */
const mayAskAfter = (error: unknown) => error !== BUSY && !isUnavailable(error);

/**
 * A repeat does its work and is then refused, by the first request's effects or by its record; either way it rolls
 * back and gets the first result. Looking for it beforehand would miss a first request that is still under way.
 */
async function answerIfRepeat<Result>(
  { db }: Services,
  invocation: Invocation,
  { outcome }: Attempt,
  error: unknown,
): Promise<Result> {
  const { requestId } = invocation;
  const failed = { accountId: outcome?.accountId, error };
  const first = requestId && mayAskAfter(error) && (await firstResult(db.client, invocation, requestId, failed));
  if (!first) throw error;
  return first.result as Result;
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
    await db.transaction(async (tx, closing) => {
      const concerned = await findConcerned(tx, catalog.playerLinks, invocation.arguments, known, false);
      closing.push(...statementsOf([auditEntry(invocation, { ...known, ...concerned }, clock.now(), { error })]));
    });
  } catch (auditError) {
    log[isUnavailable(auditError) ? 'warn' : 'error'](
      { err: auditError, action: invocation.action },
      'A failed command could not be audited',
    );
  }
}

/** A refusal or a first result is an answer too, and none is given for a credential that was only remembered. */
async function onceConfirmed<Result>({ db }: Services, { actor }: Invocation, answer: () => Promise<Result> | Result) {
  try {
    const result = await answer();
    if (actor.unconfirmed) await confirm(actor, readerOver(db.client));
    return result;
  } catch (error) {
    if (mayAskAfter(error)) await confirm(actor, readerOver(db.client));
    throw error;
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
  const attempt: Attempt = { newDice: identicalDice() };
  const run: Run = (work, plan) =>
    transact(services, invocation, attempt, ...asServed(services, invocation, work, plan)).catch((error: unknown) =>
      answerIfRepeat(services, invocation, attempt, error),
    );
  try {
    return await onceConfirmed(services, invocation, () => body(run));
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
  work: Work<Result>,
  plan?: Plan,
): Promise<Result> {
  return invoke(services, invocation, (run) => run(work, plan));
}

/** An audited change that Castellan makes by itself. */
export function runSystemCommand<Result>(services: Services, action: string, work: Work<Result>): Promise<Result> {
  return runCommand(services, { action, actor: SYSTEM, audited: true }, work);
}
