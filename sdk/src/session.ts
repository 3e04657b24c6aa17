import { unmarkLongNumbers } from '../../common/long-numbers.js';
import type { ClientEvents, Stop } from './client-events.js';
import { CastellanError } from './errors.js';
import type * as Schema from './generated/schema.js';
import type { Call, Http } from './http.js';
import { operation, type Operation } from './operation.js';
import type { Store } from './store.js';
import { createQueue, ignore, sleep, type Emitter } from './util.js';

export const ACCOUNT = ['id', 'username', 'supportCode'] as const;
const SESSION = ['token', 'expiresAt', { account: ACCOUNT }];

export type Account = Pick<Schema.Account, (typeof ACCOUNT)[number]>;
export type Sending = Pick<Call, 'repeatable' | 'keepalive'>;

export interface Credentials {
  token: string;
  expiresAt: string;
  account: Account;
  /** Set when the device signed in, which it can do again once the token has expired. */
  deviceSecret?: string;
}

const RENEW_WITHIN = 3 * 24 * 3600 * 1000;
/** A refusal can overtake the socket's event, which knows the reason. */
const WAIT_FOR_EVENT = 150;

/** Who is signed in, and every GraphQL request on their behalf. */
export class Session {
  current?: Credentials;
  /** Rises with each sign-in and sign-out, so that late news of an earlier one is ignored. Renewal keeps it. */
  epoch = 0;
  /** Changes of credentials take turns. */
  readonly inTurn = createQueue();
  /** Hears that the player may be served other content than was last loaded. */
  onContentOutdated?: () => void;
  private renewal?: Promise<void>;

  constructor(
    private readonly http: Http,
    private readonly store: Store,
    private readonly events: Emitter<ClientEvents>,
  ) {
    this.current = store.read('session') as Credentials | undefined;
  }

  /** Sends as the player. An expired token is replaced, and the request sent again. */
  async send(request: Operation, sending: Sending): Promise<unknown> {
    const { epoch } = this;
    if (this.current && !sending.keepalive) await this.renewIfDue();
    for (let isFirst = true; ; isFirst = false) {
      if (epoch !== this.epoch) throw new CastellanError('UNAUTHENTICATED', 'The player has signed out.', {});
      const used = this.current;
      try {
        return await this.post(request, sending, used?.token);
      } catch (error) {
        if (!used || !isFirst || !(await this.recover(error, used, epoch))) throw error;
      }
    }
  }

  async post(request: Operation, sending: Sending, token?: string): Promise<unknown> {
    try {
      const call = { ...sending, path: '/graphql', body: unmarkLongNumbers(JSON.stringify(request)), token };
      const { data } = (await this.http.send(call)) as { data?: unknown };
      if (!data) throw new CastellanError('NETWORK', `${this.http.url} answered without data.`, {});
      return data;
    } catch (error) {
      this.reportBlock(error);
      if (CastellanError.is(error, 'PRICE_CHANGED')) this.onContentOutdated?.();
      throw error;
    }
  }

  reportBlock(error: unknown): void {
    if (CastellanError.is(error, 'MAINTENANCE')) this.events.emit('blocked', error);
    else if (CastellanError.is(error, 'CLIENT_TOO_OLD')) this.events.emit('blocked', error);
  }

  /** Runs a mutation that answers with a token. */
  async obtain(name: keyof Schema.Mutations, args: object, repeatable: boolean, token?: string): Promise<Credentials> {
    const data = await this.post(operation('mutation', name, args, SESSION), { repeatable }, token);
    return (data as { result: Credentials }).result;
  }

  begin(credentials: Credentials | undefined): void {
    this.epoch++;
    this.keep(credentials);
    this.events.emit('account', credentials?.account ?? null);
  }

  keep(credentials: Credentials | undefined): void {
    this.current = credentials;
    this.store.replace('session', credentials);
  }

  /** Waits its turn, because a new password of the player's own voids the old token before the new one arrives. */
  stop(epoch: number, stop: Stop): Promise<void> {
    return this.inTurn(() => {
      if (epoch === this.epoch) {
        if (stop.kind !== 'REPLACED') this.begin(undefined);
        this.events.emit('stopped', stop);
      }
      return Promise.resolve();
    });
  }

  /** Deals with the refusal of a token, and says whether there is now a better one. */
  async recover(error: unknown, used: Credentials, epoch: number): Promise<boolean> {
    if (CastellanError.is(error, 'BANNED')) await this.stop(epoch, { kind: 'BANNED', ...error.details });
    if (!CastellanError.is(error, 'UNAUTHENTICATED')) return false;

    if (this.timeLeft(used) > 1000) {
      // It was revoked. Signing in again unasked would undo a kick.
      await sleep(WAIT_FOR_EVENT);
    } else {
      try {
        if (this.current === used) await this.renew();
      } catch (failure) {
        if (CastellanError.is(failure, 'BANNED')) await this.recover(failure, used, epoch);
        if (!CastellanError.is(failure, 'UNAUTHENTICATED')) throw failure;
      }
      if (epoch === this.epoch && this.current?.token !== used.token) return true;
    }
    await this.stop(epoch, { kind: 'SIGNED_OUT' });
    return false;
  }

  /** A failure is left for the request that follows to meet. */
  async renewIfDue(): Promise<void> {
    if (this.current && this.timeLeft(this.current) < RENEW_WITHIN) await this.renew().catch(ignore);
  }

  /** Requests that find the token old at the same time share one renewal. */
  renew(): Promise<void> {
    if (!this.renewal) {
      const done = () => (this.renewal = undefined);
      this.renewal = this.inTurn(() => this.replaceToken());
      this.renewal.then(done, done);
    }
    return this.renewal;
  }

  private async replaceToken(): Promise<void> {
    if (!this.current) return;
    const { token, deviceSecret, account } = this.current;
    const isExpired = this.timeLeft(this.current) <= 1000;
    const next =
      deviceSecret && isExpired
        ? await this.obtain('signInWithDevice', { deviceSecret }, true)
        : await this.obtain('renewToken', {}, true, token);
    // A device that support has unlinked gets a new guest, who must not inherit this player's requests.
    if (next.account.id !== account.id) return;
    this.keep({ ...next, deviceSecret });
    // An expired token gets only the content that is for everyone.
    if (isExpired) this.onContentOutdated?.();
  }

  private timeLeft({ expiresAt }: Credentials): number {
    return Date.parse(expiresAt) - this.http.now();
  }
}
