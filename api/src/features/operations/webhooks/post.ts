import { lookup } from 'node:dns';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { SECOND } from '../../../core/clock';
import type { WebhookFailure } from '../../../core/database';
import { mayReceive } from './address';

export interface Answer {
  failure: WebhookFailure | null;
  status: number | null;
  /** How long the receiver asked to be left alone, in milliseconds. */
  wait?: number;
}

/** Checks the addresses that are connected to, since a name may point elsewhere than when it was saved. */
const checkedLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    const isRefused =
      !error && !(typeof found === 'string' ? [found] : found.map(({ address }) => address)).every(mayReceive);
    done(isRefused ? new Error('No receiver can be at this address.') : error, found, family);
  });
};

function answerOf({ statusCode: status = 0, headers }: IncomingMessage): Answer {
  if (status >= 200 && status < 300) return { failure: null, status };
  const wait = Number(headers['retry-after']) * SECOND || undefined;
  return { failure: status >= 300 && status < 400 ? 'REDIRECTED' : 'REFUSED', status, wait };
}

/** Follows no redirect, and hangs up without reading the answer's body. No error leaves it, as one may hold the address. */
export function post(
  address: string,
  message: { headers: Record<string, string>; body: string },
  stopping: AbortSignal,
  timeout = 10 * SECOND,
): Promise<Answer> {
  const headers = { ...message.headers, 'content-type': 'application/json', 'user-agent': 'Castellan' };
  const options = { method: 'POST', headers, agent: false, lookup: checkedLookup, signal: stopping };
  let timer: NodeJS.Timeout;
  return new Promise<Answer>((resolve) => {
    const request = (address.startsWith('https:') ? httpsRequest : httpRequest)(address, options, (response) => {
      resolve(answerOf(response));
      response.destroy();
    });
    timer = setTimeout(() => {
      resolve({ failure: 'TIMED_OUT', status: null });
      request.destroy();
    }, timeout);
    request.on('error', () => resolve({ failure: stopping.aborted ? 'INTERRUPTED' : 'UNREACHABLE', status: null }));
    request.end(message.body);
  })
    .catch((): Answer => ({ failure: 'UNREACHABLE', status: null }))
    .finally(() => clearTimeout(timer));
}
