import { setImmediate as afterPendingInput } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import { announcePresence } from './presence';

interface Subscription {
  channel: string;
  onMessage: (payload: string) => void;
  onReconnect: () => void;
}

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 1000;
const HEARTBEATS_PER_WAIT = 5;

/** One connection outside the pool that carries every LISTEN, and replaces itself when it dies. */
export class Listener {
  private readonly subscriptions: Subscription[] = [];
  private connection?: Promise<pg.Client>;
  /** The next heartbeat or the next attempt to reconnect. */
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly log: Logger,
    private readonly waitMs = 10_000,
    /** Hears when the server has not answered within `waitMs`, and when it answers again, even with a refusal. */
    private readonly onSilence: (isSilent: boolean) => void = () => undefined,
  ) {}

  async add(subscription: Subscription): Promise<void> {
    const client = await this.connect();
    this.subscriptions.push(subscription);
    await listenOn(client, [subscription]);
  }

  async close(): Promise<void> {
    this.closed = true;
    const client = await this.connection?.catch(() => undefined);
    clearTimeout(this.timer);
    await client?.end();
  }

  private connect(): Promise<pg.Client> {
    return (this.connection ??= this.open().catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    }));
  }

  private async open(): Promise<pg.Client> {
    const client = new pg.Client({ ...this.config, query_timeout: 2 * this.waitMs });
    client.on('error', () => void client.end());
    client.on('notification', ({ channel, payload = '' }) => {
      for (const each of this.subscriptions) if (each.channel === channel) each.onMessage(payload);
    });
    try {
      await client.connect();
      // The pool closes its idle connections, so it is this one that shows an idle server to a restore.
      await announcePresence(client);
      await listenOn(client, this.subscriptions);
    } catch (error) {
      if (error instanceof pg.DatabaseError) this.onSilence(false);
      void client.end();
      throw error;
    }
    this.onSilence(false);
    client.once('end', () => {
      if (this.closed) return;
      this.log.warn('Lost the database connection that carries notifications; reconnecting');
      this.connection = undefined;
      this.reconnectAfter(FIRST_RETRY_MS);
    });
    this.watch(client);
    for (const { onReconnect } of this.subscriptions) onReconnect();
    return client;
  }

  /** A connection that only listens would never learn that the network dropped it. */
  private watch(client: pg.Client): void {
    this.schedule(this.waitMs / HEARTBEATS_PER_WAIT, async () => {
      let timer: NodeJS.Timeout | undefined;
      // After a pause of this process, the answer may be there but unread.
      const late = new Promise((resolve) => (timer = setTimeout(resolve, this.waitMs))).then(() =>
        afterPendingInput('silent'),
      );
      const outcome = await Promise.race([client.query('SELECT 1'), late]).catch(() => 'broken');
      clearTimeout(timer);
      if (outcome === 'silent') this.onSilence(true);
      if (typeof outcome === 'string') client.connection.stream.destroy();
      else this.watch(client);
    });
  }

  private reconnectAfter(delayMs: number): void {
    this.schedule(delayMs, async () => {
      try {
        await this.connect();
      } catch {
        this.reconnectAfter(Math.min(delayMs * 2, LONGEST_RETRY_MS));
      }
    });
  }

  private schedule(delayMs: number, task: () => Promise<void>): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => void task(), delayMs).unref();
  }
}

async function listenOn(client: pg.Client, subscriptions: Subscription[]): Promise<void> {
  for (const { channel } of subscriptions) await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
}
