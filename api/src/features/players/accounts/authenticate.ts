import type { Release } from '../../../content';
import { ANONYMOUS, rejected, type Actor } from '../../../core/actor';
import { ifUnavailable, readTogether } from '../../../core/database';
import type { Services } from '../../../core/services';
import { bearerToken, type Authenticate } from '../../../graphql/context';
import { clientOf } from './client-info';
import { isWorthRecording, recordActivity } from './presence';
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

interface Checked {
  actor: Actor;
  known?: Known;
}

const readKnown = readTogether(
  ({ db }: Services, ids) => db.client.sql<Known[]>`
    SELECT id, "tokenVersion", "bannedAt", "bannedUntil", "banReason", "supportCode", "activeUntil", "clientVersion", locale
    FROM "Account" JOIN "Presence" ON "accountId" = id WHERE id = ANY(${ids}::text[])`,
);

function playerOf(token: TokenClaims): Actor {
  return { kind: 'PLAYER', id: token.accountId, name: token.accountId, permissions: NO_PERMISSIONS, token };
}

function unconfirmedPlayerOf({ clock, recentAccounts }: Services, token: TokenClaims): Actor {
  const actor = playerOf(token);
  actor.confirm = async (reader) => {
    const [standing] = await reader.sql<Standing[]>`
      SELECT "tokenVersion", "bannedAt", "bannedUntil", "banReason", "supportCode" FROM "Account" WHERE id = ${actor.id}`;
    const rejection = standing ? tokenRejection(standing, token.version, clock.now()) : TOKEN_NOT_VALID;
    if (rejection) {
      recentAccounts?.forget(actor.id);
      throw rejection;
    }
    actor.confirm = undefined;
  };
  return actor;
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

/** The release for a request that reads only published content. Only a tester's token costs a query, and counts for nothing while that cannot be made. */
export async function releaseForToken(services: Services, token: string): Promise<Release> {
  const { content, keys, clock } = services;
  const claims = await readToken(keys, token, clock.now());
  if (!claims || content.releaseFor(claims.accountId) === content.live) return content.live;
  const { actor } = await checkClaims(services, claims).catch(ifUnavailable(() => ({ actor: ANONYMOUS })));
  return services.scopeFor(actor).release;
}

export const authenticatePlayer: Authenticate = async (services, caller, isPlayerMutation) => {
  const token = bearerToken(caller);
  if (!token) return ANONYMOUS;
  const [client, now] = [clientOf(caller), services.clock.now()];
  const claims = await readToken(services.keys, token, now);
  if (claims) {
    // Before the account is read, so that a flood costs the database nothing.
    services.rateLimits.countPlayerRequests(claims.accountId, claims.version);
    const recent = isPlayerMutation && services.recentAccounts?.find(claims.accountId);
    if (recent && recent.tokenVersion === claims.version && !isWorthRecording(recent, client, now))
      return unconfirmedPlayerOf(services, claims);
  }
  const { actor, known } = await checkClaims(services, claims);
  if (known) services.recentAccounts?.keep(known);
  if (known && isWorthRecording(known, client, now)) {
    // A database that cannot be written to still answers reads.
    await recordActivity(services.db.client, [actor.id], now, client).catch(ifUnavailable(() => undefined));
  }
  return actor;
};
