import { markLongNumbers } from '../../common/long-numbers.js';
import { defaultTransport } from './default-adapter.js';
import { CastellanError, fromServer, isTransient, type ServerError } from './errors.js';
import type { ClientOptions, HttpRequest, HttpResponse, Transport } from './options.js';
import { backoff, parseJson, sleep } from './util.js';

export interface Call {
  path: string;
  /** Makes it a POST. */
  body?: string;
  token?: string;
  /** Sending it twice does no more than sending it once. */
  repeatable: boolean;
  keepalive?: boolean;
}

const LONGEST_ASKED_WAIT_SECONDS = 5;

/** Requests to one server, with timeouts and retries. It also keeps the server's time. */
export class Http {
  readonly url: string;
  readonly timeout: number;
  readonly retryDelay: number;
  language?: string;
  isClosed = false;
  private readonly transport: Transport;
  private clockOffset = 0;

  constructor(private readonly options: ClientOptions) {
    if (!/^https?:\/\/[^/]/.test(options.url)) throw new Error('The option "url" must start with http:// or https://.');
    this.url = options.url.replace(/(\/graphql)?\/*$/, '');
    this.timeout = options.timeout ?? 8000;
    this.retryDelay = options.retryDelay ?? 400;
    this.language = options.language;
    this.transport = options.transport ?? defaultTransport();
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  headers(token?: string): Record<string, string> {
    const headers: Record<string, string> = {};
    if (token) headers.authorization = `Bearer ${token}`;
    if (this.options.clientVersion) headers['x-client-version'] = this.options.clientVersion;
    if (this.options.platform) headers['x-client-platform'] = this.options.platform;
    if (this.language) headers['accept-language'] = this.language;
    return headers;
  }

  /** Resolves to the body. Whatever goes wrong is a `CastellanError`. */
  async send(call: Call): Promise<object> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.attempt(call);
      } catch (error) {
        if (!call.repeatable || !isTransient(error) || failures >= (this.options.retries ?? 2)) throw error;
        const asked = CastellanError.is(error, 'UNAVAILABLE') ? (error.details.retryAfterSeconds ?? 0) : 0;
        await sleep(Math.min(asked, LONGEST_ASKED_WAIT_SECONDS) * 1000 + backoff(this.retryDelay, failures));
      }
    }
  }

  private async attempt({ path, body, token, keepalive = false }: Call): Promise<object> {
    if (this.isClosed && !keepalive) throw new CastellanError('CLOSED', 'This client has been closed.', {});
    const headers = this.headers(token);
    if (body) headers['content-type'] = 'application/json';
    const { timeout } = this;
    const method = body ? 'POST' : 'GET';
    const response = await this.exchange({ method, url: this.url + path, headers, body, timeout, keepalive });

    const answer = parseJson(markLongNumbers(response.body)) as { errors?: ServerError[] } | null | undefined;
    const error = answer?.errors?.[0];
    if (!error && (response.status !== 200 || typeof answer !== 'object' || !answer)) {
      // A proxy's error page, or a hotel's sign-in page.
      throw new CastellanError('NETWORK', `${this.url} answered ${response.status}, and not as the game API does.`, {});
    }
    this.setClock(response.date);
    if (error) throw fromServer(error);
    return answer;
  }

  private exchange(request: HttpRequest): Promise<HttpResponse> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new CastellanError('TIMEOUT', `${this.url} did not answer within ${this.timeout} ms.`, {}));
      }, this.timeout);
      const fail = (cause: unknown) => {
        reject(new CastellanError('NETWORK', `${this.url} could not be reached: ${String(cause)}`, {}));
      };
      void new Promise<HttpResponse>((start) => start(this.transport(request)))
        .then(resolve, fail)
        .then(() => clearTimeout(timer));
    });
  }

  /** The header drops the milliseconds, so a small difference says nothing. */
  private setClock(date: string | null | undefined): void {
    const offset = Date.parse(date ?? '') + 500 - Date.now();
    if (Math.abs(offset - this.clockOffset) > 1000) this.clockOffset = offset;
  }
}
