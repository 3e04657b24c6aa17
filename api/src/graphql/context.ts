import type { Actor } from '../core/actor';
import type { Run } from '../core/command';
import type { Scope, Services } from '../core/services';
import type { Trace } from './trace';

/** The parts of an HTTP request or a socket that resolvers may use. */
export interface Caller {
  requestId: string;
  address: string;
  trace?: Trace;
  /** Set when the answer is second best because the database is away, so that it is not cached for long. */
  gotStopgap?: boolean;
  /** The release whose schema this operation was given. */
  startedOn?: Scope['release'];
  /** By lower-case name. */
  header(name: string): string | undefined;
  cookie(name: string): string | undefined;
  /** An HttpOnly cookie for the admin API. An `expires` in the past removes it. */
  setCookie(name: string, value: string, expires: Date): void;
}

export interface Context extends Scope {
  services: Services;
  actor: Actor;
  caller: Caller;
}

/** What a mutation's resolver gets. It makes its change by calling `run` once. */
export interface MutationContext extends Context {
  run: Run;
}

/** Answers an anonymous actor, never an error, when the credential is missing or wrong. It may refuse a flood. */
export type Authenticate = (services: Services, caller: Caller, confirmsCaller?: boolean) => Promise<Actor>;

export function bearerToken(caller: Caller): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(caller.header('authorization') ?? '')?.[1];
}

/** A release that has come out since the operation began may not fit the schema that it began with. */
export function onItsSchema<Picked extends Scope>(scope: Picked, { startedOn }: Caller): Picked {
  return startedOn && startedOn.gameModel !== scope.release.gameModel ? { ...scope, release: startedOn } : scope;
}

export async function createContext(
  services: Services,
  authenticate: Authenticate,
  caller: Caller,
  confirmsCaller = false,
): Promise<Context> {
  const actor = await authenticate(services, caller, confirmsCaller);
  if (caller.trace) caller.trace.actor = actor;
  return { ...onItsSchema(services.scopeFor(actor), caller), services, actor, caller };
}
