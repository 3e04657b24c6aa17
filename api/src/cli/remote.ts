import { StartupError } from '../core/errors';
import { isJsonObject } from '../core/json';

export interface RemoteOptions {
  url: string;
  token: string;
}

function firstError(body: unknown): string | undefined {
  const [error] = isJsonObject(body) && Array.isArray(body.errors) ? body.errors : [];
  return isJsonObject(error) && typeof error.message === 'string' ? error.message : undefined;
}

/** The request may have been carried out or not. */
export class NoAnswer extends StartupError {}

/** The admin API of a running server. Every failure becomes one sentence. */
export class Remote {
  readonly origin: string;

  constructor(
    private readonly options: RemoteOptions,
    flag = '--url',
  ) {
    if (!/^https?:\/\//.test(options.url) || !URL.canParse(options.url)) {
      throw new StartupError(
        `${flag} must be the server's address, such as http://127.0.0.1:4000, not "${options.url}".`,
      );
    }
    this.origin = new URL(options.url).origin;
  }

  async send(path: string, body?: Buffer | string): Promise<Response> {
    const headers = {
      authorization: `Bearer ${this.options.token.trim()}`,
      ...(body !== undefined && {
        'content-type': typeof body === 'string' ? 'application/json' : 'application/octet-stream',
      }),
    };
    const response = await fetch(this.origin + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers,
      body,
      redirect: 'error',
    }).catch(() => {
      throw new NoAnswer(`Castellan does not answer at ${this.origin}.`);
    });
    if (response.ok) return response;
    const message = firstError(await response.json().catch(() => undefined));
    const Failure = response.status >= 500 ? NoAnswer : StartupError;
    throw new Failure(message ?? `${this.origin} answered with the status ${response.status}.`);
  }

  async bytes(path: string, body?: Buffer): Promise<Buffer> {
    const whole = await (await this.send(path, body)).arrayBuffer().catch(() => {
      throw new NoAnswer(`The answer of ${this.origin} was cut off.`);
    });
    return Buffer.from(whole);
  }

  async graphql<Data>(query: string, variables: object = {}): Promise<Data> {
    const body: unknown = await (
      await this.send('/admin/graphql', JSON.stringify({ query, variables }))
    )
      .json()
      .catch(() => undefined);
    const message = firstError(body);
    if (message !== undefined || !isJsonObject(body))
      throw new StartupError(message ?? `${this.origin} is not a Castellan server.`);
    return body.data as Data;
  }
}

export function print(...lines: (string | string[])[]): void {
  process.stdout.write(
    lines
      .flat()
      .map((line) => `${line}\n`)
      .join(''),
  );
}

export function warn(...lines: (string | string[])[]): void {
  process.stderr.write(
    lines
      .flat()
      .map((line) => `${line}\n`)
      .join(''),
  );
}

export interface Counts {
  counts: { collection: string; added: number; changed: number; removed: number }[];
}

export const COUNTS = 'counts { collection added changed removed }';

export function describeCounts({ counts }: Counts): string[] {
  const lines = counts.map(
    ({ collection, added, changed, removed }) =>
      `${collection}: ${added} added, ${changed} changed, ${removed} removed`,
  );
  return lines.length > 0 ? lines : ['No changes.'];
}
