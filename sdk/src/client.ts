import { createApi } from './api.js';
import { createAuth } from './auth.js';
import type { ClientEvents } from './client-events.js';
import { Connection } from './connection.js';
import { ContentLoader, type Content } from './content.js';
import { defaultOnExit, defaultRandomBytes, defaultSocket, defaultStorage } from './default-adapter.js';
import type { GameSchema } from './game-schema.js';
import { Http } from './http.js';
import { createMethods } from './methods.js';
import type { ClientOptions } from './options.js';
import { createPayments } from './payments.js';
import type { SaveOptions } from './save.js';
import { Saves } from './saves.js';
import { Session } from './session.js';
import { Store } from './store.js';
import { Emitter } from './util.js';

export type Client<Tables = object> = ReturnType<typeof createClient<Tables>>;

/** `Tables` adds the types of a studio's own tables, such as `{ pets: Pet[] }`. */
export function createClient<Tables = object>(options: ClientOptions) {
  return assembleClient<Tables>(options);
}

export function assembleClient<Tables>(options: ClientOptions, schema?: GameSchema) {
  const http = new Http(options);
  const events = new Emitter<ClientEvents>();
  const onStorageFailure = (key: string, cause: unknown) => events.emit('storageFailed', { key, cause });
  const storage = options.storage ?? defaultStorage();
  const store = new Store(storage, `castellan:${http.url}:`, onStorageFailure);
  // Not by address, so that guests keep their accounts when the server moves.
  const device = new Store(storage, 'castellan:', onStorageFailure);

  const session = new Session(http, store, events);
  const connection = new Connection(http, session, events);
  const content = new ContentLoader(http, session, store, events);
  const saves = new Saves(session, store, events);
  const api = createApi(session, schema);

  const refreshContent = () => content.refresh(() => connection.isOnline);
  session.onContentOutdated = refreshContent;
  events.on('account', refreshContent);
  events.on('connection', (state) => {
    if (state === 'online') refreshContent();
  });
  events.on('event', ({ kind }) => {
    if (kind === 'CONTENT_PUBLISHED') refreshContent();
  });
  const stopWatchingExit = (options.onExit ?? defaultOnExit)(() => void saves.flush(true));

  return {
    ...api,
    ...createMethods(api),
    payments: createPayments(session, api),
    auth: createAuth(session, api, device, options.randomBytes ?? defaultRandomBytes, () => saves.flush(false)),

    /** Asks for what has changed. Without an answer it gives the cached content, and fails only if there is none. */
    loadContent: () => content.load() as Promise<Content<Tables>>,

    /** The latest content, or the last run's, without a request. */
    cachedContent: () => content.current as Content<Tables> | null,

    /** Content holds uploaded pictures as paths on the server. */
    assetUrl: (address: string) => (/^\/(?!\/)/.test(address) ? http.url + address : address),

    openSave: <Data extends object>(save: SaveOptions<Data>) => saves.open(save),

    /** The server's time as of its last response, plus the time since. */
    now: () => new Date(http.now()),

    setLanguage(language: string): void {
      http.language = language;
    },

    /** Returns what removes the listener. */
    on: <Name extends keyof ClientEvents>(name: Name, listener: (value: ClientEvents<Tables>[Name]) => void) =>
      events.on(name, listener as (value: ClientEvents[Name]) => void),

    /** Listens for events whenever a player is signed in. After `REPLACED`, call it again to take over. */
    connect(): void {
      if (!http.isClosed) connection.start(options.socket ?? defaultSocket());
    },

    /** Listens on the socket of `connect()`, and again after each reconnection. Returns what ends it. */
    subscribe: connection.subscriptions.add,

    /** Flushes saves and stops everything. The player stays signed in for the next run. */
    async close(): Promise<void> {
      connection.stop();
      content.stop();
      stopWatchingExit();
      await saves.flush(false);
      saves.close();
      http.isClosed = true;
    },
  };
}
