export interface HttpRequest {
  method: 'GET' | 'POST';
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** In milliseconds. The library stops waiting by itself; this lets a transport free the connection. */
  timeout: number;
  /** The game is closing, and the request should outlive it if it can. */
  keepalive: boolean;
}

export interface HttpResponse {
  status: number;
  body: string;
  /** The `Date` header. */
  date?: string | null;
}

/** Resolves for any status, and rejects when no response came. */
export type Transport = (request: HttpRequest) => Promise<HttpResponse>;

/** Declared as a method, so that a handler of a richer event, such as a browser's, fits too. */
type Handler<Event> = { handle(event: Event): void }['handle'] | null;

/** The part of a browser's WebSocket that the library uses. */
export interface Socket {
  send(data: string): void;
  close(): void;
  onopen: Handler<unknown>;
  onerror: Handler<unknown>;
  onmessage: Handler<{ data: unknown }>;
  onclose: Handler<{ code?: number; reason?: string }>;
}

/** The part of `localStorage` that the library uses. */
export interface KeyValueStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** What differs between engines. */
export interface Adapter {
  /** Default: `fetch`, or else `XMLHttpRequest`. */
  transport: Transport;
  /** Default: the global `WebSocket`. */
  socket: (url: string, protocol: string) => Socket;
  /** Default: `localStorage`, or else memory. */
  storage: KeyValueStorage;
  /** For the device's secret. Default: `crypto.getRandomValues`, or else `Math.random`. */
  randomBytes: (length: number) => Uint8Array | Promise<Uint8Array>;
  /** Calls `flush` whenever the game may be about to end, and returns what stops that. Default: the page is hidden. */
  onExit: (flush: () => void) => () => void;
}

export interface ClientOptions extends Partial<Adapter> {
  /** The server's address, such as `https://game.example.com`. */
  url: string;
  clientVersion?: string;
  platform?: string;
  /** A language tag, for `text`, announcements, mail and maintenance notices. */
  language?: string;
  /** For each attempt, in milliseconds. Default: 8,000. */
  timeout?: number;
  /** Attempts after the first. Default: 2. */
  retries?: number;
  /** The wait before the first retry or reconnection, which then doubles, with jitter. Default: 400 ms. */
  retryDelay?: number;
}
