import type { PublicError } from '../../graphql/format-error';
import { readableLine, readableStack, type LogEntry } from '../readable-log';
import type { GameError } from './public';

export interface Request {
  query: string;
  variables?: object;
}

export function gameError(failure: { message: string; code: string; details: Record<string, unknown> }): GameError {
  return Object.assign(new Error(failure.message), { code: failure.code, extensions: failure.details });
}

/** Sends operations, and gives a test the cause of a failure, which the server hides from clients. */
export class Requests {
  private readonly causes = new Map<unknown, string>();

  hear(line: string): void {
    const entry = JSON.parse(line) as LogEntry;
    if (entry.err && entry.requestId) this.causes.set(entry.requestId, readableStack(entry.err));
    else process.stderr.write(readableLine(entry)?.concat('\n') ?? '');
  }

  async send(endpoint: string, request: Request, token?: string): Promise<unknown> {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify(request) });
    const { data, errors: [error] = [] } = (await response.json()) as { data?: unknown; errors?: PublicError[] };
    if (!error) return data;
    const { code, ...details } = error.extensions;
    const cause = this.causes.get(details.requestId)?.replace(/^\w+: /, '');
    throw gameError({ message: cause ?? error.message, code, details });
  }
}
