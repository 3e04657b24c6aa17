import { openChannel, PROTOCOL } from './channel.js';
import type { ClientEvents, Stop } from './client-events.js';
import { CastellanError } from './errors.js';
import type { Http } from './http.js';
import type { Adapter } from './options.js';
import type { Credentials, Session } from './session.js';
import { Subscriptions } from './subscriptions.js';
import { backoff, ignore, type Emitter } from './util.js';

const isStop = (kind?: string): kind is Stop['kind'] =>
  ['KICKED', 'BANNED', 'SIGNED_OUT', 'REPLACED'].includes(kind ?? '');

/** Keeps a socket open for whoever is signed in. */
export class Connection {
  isOnline = false;
  readonly subscriptions = new Subscriptions();
  /** Set while the game wants to be connected. */
  private openSocket?: Adapter['socket'];
  /** Rises whenever a socket is given up, so that work which was waiting on its behalf ends. */
  private attempt = 0;
  private failures = 0;
  private closeChannel = ignore;
  private timer: unknown;

  constructor(
    private readonly http: Http,
    private readonly session: Session,
    private readonly events: Emitter<ClientEvents>,
  ) {
    events.on('account', () => this.restart());
  }

  start(openSocket: Adapter['socket']): void {
    this.openSocket = openSocket;
    if (!this.isOnline) this.restart();
  }

  stop(): void {
    this.openSocket = undefined;
    this.drop();
  }

  private restart(): void {
    this.failures = 0;
    this.drop();
    void this.open();
  }

  private drop(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.closeChannel();
    this.setOnline(false);
  }

  private setOnline(isOnline: boolean): void {
    if (isOnline === this.isOnline) return;
    this.isOnline = isOnline;
    this.events.emit('connection', isOnline ? 'online' : 'offline');
  }

  private async open(): Promise<void> {
    const { http, session, attempt, openSocket } = this;
    if (!openSocket) return;
    await session.renewIfDue();
    const { current: used, epoch } = session;
    if (!used || attempt !== this.attempt) return;

    const stop = (why: Stop) => {
      this.drop();
      void session.stop(epoch, why);
    };
    try {
      const socket = openSocket(`${http.url.replace('http', 'ws')}/graphql`, PROTOCOL);
      this.closeChannel = openChannel(socket, http.headers(used.token), http.timeout, this.subscriptions, {
        ready: () => {
          this.failures = 0;
          this.setOnline(true);
        },
        event: (event) => {
          const { kind, reason, until } = event;
          if (isStop(kind))
            stop({ kind, reason, until, ...(kind === 'BANNED' && { supportCode: used.account.supportCode }) });
          this.events.emit('event', event);
        },
        ended: ({ error, farewell }) => {
          if (isStop(farewell)) stop({ kind: farewell });
          else void this.reopen(used, epoch, error);
        },
      });
    } catch {
      await this.reopen(used, epoch);
    }
  }

  private async reopen(used: Credentials, epoch: number, error?: CastellanError): Promise<void> {
    this.drop();
    const { attempt } = this;
    this.session.reportBlock(error);
    await this.session.recover(error, used, epoch).catch(ignore);
    if (attempt !== this.attempt || CastellanError.is(error, 'CLIENT_TOO_OLD')) return;
    this.timer = setTimeout(() => void this.open(), backoff(this.http.retryDelay, this.failures++));
  }
}
