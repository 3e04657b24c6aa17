import type { Release } from '../../../content';
import { ANONYMOUS, rejected, type Actor } from '../../../core/actor';
import { SECOND } from '../../../core/clock';
import { defineRead, ifUnavailable, listOf, readTogether, rowsBy } from '../../../core/database';
import { inTimeOr } from '../../../core/pace';
import type { Services } from '../../../core/services';
import { bearerToken, type Authenticate, type Caller } from '../../../graphql/context';
import { clientOf, type ClientInfo } from './client-info';
import { activeUntilAfter, describesAnew, isWorthRecording, recordActivity } from './presence';
import { TOKEN_NOT_VALID, tokenRejection, type Standing } from './standing';
import type { Known } from './recent-accounts';
import { readToken, type TokenClaims } from './tokens';

declare module '../../../core/actor' {
  interface Actor {
    /** The player's token that the request came with. */
    token?: { version: number; expiresAt: Date };
  }
}

const NO_PERMISSIONS = new Set<never>();
/** A client would give up before the wait for a silent database ends. */
const CONTENT_PATIENCE = 3 * SECOND;

interface Checked {
  actor: Actor;
  known?: Known;
}

/** With `ANY` on one side only, the plan for a few thousand players would read all of the other. */
const readKnown = readTogether(
  ({ db }: Services, ids) => db.client.sql<Known[]>`
    SELECT id, "tokenVersion", "bannedAt", "bannedUntil", "banReason", "supportCode", "activeUntil",
      "clientVersion", locale, platform
    FROM "Account" JOIN "Presence" ON "accountId" = id
    WHERE id = ANY(${listOf(ids)}) AND "accountId" = ANY(${listOf(ids)})`,
);

function playerOf(token: TokenClaims): Actor {
  return { kind: 'PLAYER', id: token.accountId, name: token.accountId, permissions: NO_PERMISSIONS, token };
}

const standingOf = defineRead(async (tx, ids: readonly string[]) => {
  const rows = await tx.sql<({ id: string } & Standing)[]>`
    SELECT id, "tokenVersion", "bannedAt", "bannedUntil", "banReason", "supportCode"
    FROM "Account" WHERE id = ANY(${listOf(ids)})`;
  return rowsBy(ids, rows, 'id');
});

function unconfirmedPlayerOf({ clock, recentAccounts }: Services, token: TokenClaims): Actor {
  const check = ([standing]: Standing[]) => {
    const rejection = standing ? tokenRejection(standing, token.version, clock.now()) : TOKEN_NOT_VALID;
    if (!rejection) return;
    recentAccounts?.forget(token.accountId);
    throw rejection;
  };
  return { ...playerOf(token), unconfirmed: { read: standingOf(token.accountId), check } };
}

async function checkClaims(services: Services, claims: TokenClaims | undefined): Promise<Checked> {
  if (!claims) return { actor: rejected(TOKEN_NOT_VALID) };
  const now = services.clock.now();
  const known = await readKnown(services, claims.accountId);
  const rejection = known ? tokenRejection(known, claims.version, now) : TOKEN_NOT_VALID;
  if (rejection) return { actor: rejected(rejection) };
  return { actor: playerOf(claims), known };
}

/** Checks a token against its account, without counting that as the player's activity. */
export async function checkToken(services: Services, token: string): Promise<Checked> {
  return checkClaims(services, await readToken(services.keys, token, services.clock.now()));
}

/** A database that cannot be written to still answers reads. */
async function noteActivity(services: Services, known: Known, client: ClientInfo): Promise<void> {
  const { db, clock, audiences, recentAccounts } = services;
  const now = clock.now();
  const noteRecorded = () => void (known.activeUntil = activeUntilAfter(now));
  await recordActivity(db.client, [known.id], now, client).then(
    noteRecorded,
    ifUnavailable(() => undefined),
  );
  if (!describesAnew(known, client)) return;
  audiences.forget(known.id);
  recentAccounts?.forget(known.id);
}

/**
 * The release for a request that reads only published content. A token costs a query only when it may make a difference
 * and the account is not remembered, and counts for nothing while that query cannot be made.
 */
export async function releaseForToken(services: Services, token: string, caller: Caller): Promise<Release> {
  const { audiences, keys, clock, rateLimits, recentAccounts } = services;
  const claims = await readToken(keys, token, clock.now());
  if (!claims || !audiences.mayDiffer(claims.accountId)) return audiences.forEveryone();

  const [recent, client] = [recentAccounts?.find(claims.accountId), clientOf(caller)];
  if (recent?.tokenVersion !== claims.version || describesAnew(recent, client)) {
    rateLimits.countPlayerRequests(claims.accountId, claims.version);
    const unchecked = (): Checked => ({ actor: ANONYMOUS });
    const checking = checkClaims(services, claims).catch(ifUnavailable(unchecked));
    const { known } = await inTimeOr(checking, CONTENT_PATIENCE, unchecked);
    if (!known) return audiences.forEveryone();
    if (describesAnew(known, client)) await noteActivity(services, known, client);
    else recentAccounts?.keep(known);
  }
  return audiences.serve(claims.accountId, undefined, CONTENT_PATIENCE);
}

export const authenticatePlayer: Authenticate = async (services, caller, confirmsCaller) => {
  const token = bearerToken(caller);
  if (!token) return ANONYMOUS;
  const [client, now] = [clientOf(caller), services.clock.now()];
  // A command reads the player's traits for itself.
  const traitsMayAge = confirmsCaller ? Infinity : undefined;
  const claims = await readToken(services.keys, token, now);
  if (claims) {
    // Before the account is read, so that a flood costs the database nothing.
    services.rateLimits.countPlayerRequests(claims.accountId, claims.version);
    const recent = confirmsCaller && services.recentAccounts?.find(claims.accountId);
    if (recent && recent.tokenVersion === claims.version && !isWorthRecording(recent, client, now)) {
      await services.audiences.serve(claims.accountId, traitsMayAge);
      return unconfirmedPlayerOf(services, claims);
    }
  }
  const { actor, known } = await checkClaims(services, claims);
  if (!known) return actor;
  services.recentAccounts?.keep(known);
  if (isWorthRecording(known, client, now)) await noteActivity(services, known, client);
  await services.audiences.serve(actor.id, traitsMayAge);
  return actor;
};
