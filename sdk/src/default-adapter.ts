// Every global here may be missing, and is looked for before it is used.
import type { Adapter, HttpRequest, HttpResponse, KeyValueStorage, Socket } from './options.js';
import { ignore } from './util.js';

interface Fetched {
  status: number;
  headers: { get(name: string): string | null };
  text(): Promise<string>;
}

interface Xhr {
  status: number;
  responseText: string;
  timeout: number;
  onload: () => void;
  onerror: () => void;
  open(method: string, url: string): void;
  setRequestHeader(name: string, value: string): void;
  getResponseHeader(name: string): string | null;
  send(body?: string): void;
}

type Listen = (name: string, listener: () => void) => void;

declare const fetch: ((url: string, init: object) => Promise<Fetched>) | undefined;
declare const AbortSignal: { timeout?(ms: number): unknown } | undefined;
declare const XMLHttpRequest: (new () => Xhr) | undefined;
declare const WebSocket: (new (url: string, protocol: string) => Socket) | undefined;
declare const localStorage: KeyValueStorage | undefined;
declare const crypto: { getRandomValues?(bytes: Uint8Array): Uint8Array } | undefined;
declare const window:
  { addEventListener?: Listen; removeEventListener?: Listen; document?: { hidden?: boolean } } | undefined;

/** Browsers refuse more than 64 KB with `keepalive`, and a character takes up to 3 bytes. */
const KEEPALIVE_CHARACTERS = 20_000;

const missing = (what: string, option: string) =>
  new Error(`This engine has no ${what}. Give createClient the option "${option}".`);

function overXhr(xhr: Xhr, { method, url, headers, body, timeout }: HttpRequest): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    xhr.open(method, url);
    xhr.timeout = timeout;
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    xhr.onload = () => resolve({ status: xhr.status, body: xhr.responseText, date: xhr.getResponseHeader('date') });
    xhr.onerror = () => reject(new Error('The connection failed.'));
    xhr.send(body);
  });
}

export function defaultTransport(): Adapter['transport'] {
  if (typeof fetch === 'undefined') {
    if (typeof XMLHttpRequest === 'undefined') throw missing('fetch or XMLHttpRequest', 'transport');
    return (request) => overXhr(new XMLHttpRequest(), request);
  }
  return async ({ url, method, headers, body, timeout, keepalive }) => {
    const signal = typeof AbortSignal === 'undefined' ? undefined : AbortSignal.timeout?.(timeout);
    const outlives = keepalive && (body ?? '').length < KEEPALIVE_CHARACTERS;
    const response = await fetch(url, { method, headers, body, signal, keepalive: outlives });
    return { status: response.status, date: response.headers.get('date'), body: await response.text() };
  };
}

export function defaultSocket(): Adapter['socket'] {
  if (typeof WebSocket === 'undefined') throw missing('WebSocket', 'socket');
  return (url, protocol) => new WebSocket(url, protocol);
}

export function defaultStorage(): KeyValueStorage | undefined {
  try {
    return typeof localStorage === 'undefined' ? undefined : localStorage;
  } catch {
    // A browser that blocks storage throws at the mention of it.
    return undefined;
  }
}

export function defaultRandomBytes(length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const strong = typeof crypto === 'undefined' ? undefined : crypto.getRandomValues?.(bytes);
  return strong ?? bytes.map(() => Math.random() * 256);
}

export function defaultOnExit(flush: () => void): () => void {
  if (typeof window === 'undefined') return ignore;
  const whenHidden = () => {
    if (window.document?.hidden) flush();
  };
  window.addEventListener?.('pagehide', flush);
  window.addEventListener?.('visibilitychange', whenHidden);
  return () => {
    window.removeEventListener?.('pagehide', flush);
    window.removeEventListener?.('visibilitychange', whenHidden);
  };
}
