import type { Actor } from '../../../core/actor';
import { addTime, SECOND } from '../../../core/clock';
import { runCommand } from '../../../core/command';
import { isJsonObject } from '../../../core/json';
import { inBatches, Turns } from '../../../core/pace';
import type { Services } from '../../../core/services';
import { lockOwnAccount, recordActivity, type PlayerEvent } from '../accounts';
import type { PlayerConnection } from './player-connection';

declare module '../../../core/events' {
  interface EventMap {
    playerConnected: { accountId: string; number: number };
  }
}

declare module '../../../core/services' {
  interface Services {
    /** Missing in a command that serves no requests. */
    connections?: PlayerConnections;
  }
}

const EXPIRY_CHECK_INTERVAL = SECOND / 2;
export const RENEWAL_INTERVAL = 30 * SECOND;
/** Outlasts two missed renewals. */
const CONNECTED_FOR = 100 * SECOND;

/** The signed-in sockets of this process. What must hold on all processes arrives as events. */
export class PlayerConnections {
  private readonly byAccount = new Map<string, Set<PlayerConnection>>();
  private expiryCheck?: NodeJS.Timeout;
  private readonly tellings = new Turns();
  private readonly writes = new Set<Promise<unknown>>();

  constructor(private readonly services: Services) {
    const { events, content } = services;
    events.on('playerConnected', ({ accountId, number }) => this.endReplaced(accountId, number));
    events.on('tokensRevoked', ({ accountId, tokenVersion, event }) => this.endRevoked(accountId, tokenVersion, event));
    events.on('playersNotified', ({ accountIds, event, except }) => this.send(accountIds, event, except));
    content.watch(() => this.inBackground(this.tellOfReleases()));
    events.onCatchUp(() => this.renew());
  }

  start(): void {
    this.expiryCheck = setInterval(() => this.endExpired(), EXPIRY_CHECK_INTERVAL).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.expiryCheck);
    await Promise.all(this.writes);
  }

  /** Makes it the account's one connection. It is listed first, so that a revocation meanwhile cannot miss it. */
  async open(actor: Actor, connection: PlayerConnection): Promise<void> {
    const { accountId } = connection;
    connection.servedVersion = this.services.scopeFor(actor).release.clientVersion;
    this.byAccount.set(accountId, (this.byAccount.get(accountId) ?? new Set()).add(connection));
    await runCommand(this.services, { action: 'connect', actor, audited: false }, async (command) => {
      await lockOwnAccount(command);
      const { connectionNumber } = await command.tx.presence.update({
        where: { accountId },
        data: { connectionNumber: { increment: 1 }, connectedUntil: addTime(command.now, CONNECTED_FOR) },
      });
      connection.number = connectionNumber;
      command.emit('playerConnected', { accountId, number: connectionNumber });
    });
  }

  closed(connection: PlayerConnection): void {
    const { accountId, number = 0 } = connection;
    connection.closed();
    const siblings = this.byAccount.get(accountId);
    siblings?.delete(connection);
    if (siblings?.size === 0) this.byAccount.delete(accountId);

    const { db, clock } = this.services;
    const where = { accountId, connectionNumber: number };
    this.inBackground(db.client.presence.updateMany({ where, data: { connectedUntil: clock.now() } }));
  }

  private of(accountIds: string[] | 'everyone'): PlayerConnection[] {
    const ids = accountIds === 'everyone' ? [...this.byAccount.keys()] : accountIds;
    return ids.flatMap((id) => [...(this.byAccount.get(id) ?? [])]);
  }

  private send(accountIds: string[] | 'everyone', event: PlayerEvent, except?: string[]): void {
    for (const connection of this.of(accountIds)) if (!except?.includes(connection.accountId)) connection.send(event);
  }

  /** Compares instead of following events, so that each player hears of their own content and no publish is missed. */
  tellOfReleases(): Promise<void> {
    const tell = async (connection: PlayerConnection) => {
      const { clientVersion: version } = await this.services.audiences.serve(connection.accountId, RENEWAL_INTERVAL);
      if (version !== connection.servedVersion) connection.send({ kind: 'CONTENT_PUBLISHED', version });
      connection.servedVersion = version;
    };
    return this.tellings.take(() => inBatches(this.of('everyone'), (some) => Promise.all(some.map(tell))));
  }

  private endReplaced(accountId: string, newest: number): void {
    for (const connection of this.of([accountId])) {
      if ((connection.number ?? newest) < newest) connection.end({ kind: 'REPLACED' });
    }
  }

  private endRevoked(accountId: string, tokenVersion: number, event: PlayerEvent): void {
    for (const connection of this.of([accountId])) if (connection.token.version < tokenVersion) connection.end(event);
  }

  private endExpired(): void {
    const now = this.services.clock.now();
    for (const connection of this.of('everyone')) {
      if (connection.token.expiresAt <= now) connection.end({ kind: 'TOKEN_EXPIRED' });
    }
  }

  /** Keeps connected players online, and applies any revocation or replacement whose event was missed. */
  async renew(): Promise<void> {
    const { db, clock } = this.services;
    const ids = [...this.byAccount.keys()];
    if (ids.length === 0) return;
    const states = await db.client.sql<
      { id: string; tokenVersion: number; lastRevocation: unknown; connectionNumber: number }[]
    >`SELECT id, "tokenVersion", "lastRevocation", "connectionNumber"
      FROM "Account" JOIN "Presence" ON "accountId" = id WHERE id = ANY(${ids}::text[])`;
    for (const { id, tokenVersion, lastRevocation, connectionNumber } of states) {
      this.endRevoked(id, tokenVersion, { kind: 'SIGNED_OUT', ...(isJsonObject(lastRevocation) && lastRevocation) });
      this.endReplaced(id, connectionNumber);
    }

    const now = clock.now();
    const stillOpen = [
      ...new Set(
        this.of('everyone')
          .filter(({ isOpen }) => isOpen)
          .map(({ accountId }) => accountId),
      ),
    ];
    await db.client.exec`
      UPDATE "Presence" SET "connectedUntil" = ${addTime(now, CONNECTED_FOR)} WHERE "accountId" = ANY(${stillOpen}::text[])`;
    await recordActivity(db.client, stillOpen, now);
  }

  private inBackground(write: Promise<unknown>): void {
    const tracked = write
      .catch((error: unknown) =>
        this.services.log.warn({ err: error }, 'Connected players could not be kept up to date'),
      )
      .finally(() => this.writes.delete(tracked));
    this.writes.add(tracked);
  }
}
