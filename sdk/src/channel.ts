import { fromServer, isTransient, type CastellanError, type ServerError } from './errors.js';
import type { PlayerEvent } from './generated/schema.js';
import type { Socket } from './options.js';
import type { Subscriptions } from './subscriptions.js';
import { ignore, parseJson } from './util.js';

export const PROTOCOL = 'graphql-transport-ws';

const EVENTS = 'subscription{playerEvents{kind reason until version characterId revision}}';
const QUIET_BEFORE_PING = 20_000;
const UNAUTHORIZED = 4401;
const PASSING = ['RATE_LIMITED', 'MAINTENANCE', 'UNAUTHENTICATED'];

interface Message {
  type?: string;
  id?: string;
  payload?: { data?: { playerEvents?: PlayerEvent; result?: unknown } | null; errors?: ServerError[] } | ServerError[];
}

interface Listener {
  ready(): void;
  event(event: PlayerEvent): void;
  /** `farewell` is the reason that the server gave for closing on purpose. */
  ended(cause: { error?: CastellanError; farewell?: string }): void;
}

/** `playerEvents` and the game's own subscriptions, over graphql-ws. Returns what closes it, after which the listener hears nothing. */
export function openChannel(
  socket: Socket,
  params: object,
  timeout: number,
  subscriptions: Subscriptions,
  listener: Listener,
): () => void {
  let isOpen = true;
  let timer: unknown;

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    subscriptions.detach();
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = socket.onerror = ignore;
    try {
      socket.close();
    } catch {
      // Some engines refuse to close a socket that has not opened.
    }
  }

  function end(cause: Parameters<Listener['ended']>[0] = {}): void {
    if (!isOpen) return;
    close();
    listener.ended(cause);
  }

  function after(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function send(message: object): void {
    try {
      socket.send(JSON.stringify(message));
    } catch {
      end();
    }
  }

  const subscribe = (id: string, query = '{__typename}') => send({ type: 'subscribe', id, payload: { query } });

  /** A phone that changes network leaves a socket that looks open and is dead. */
  function expectLife(): void {
    after(QUIET_BEFORE_PING, () => {
      after(timeout, end);
      send({ type: 'ping' });
    });
  }

  function receive({ type, id = '', payload }: Message): void {
    const { data, errors } = Array.isArray(payload) ? { data: null, errors: payload } : (payload ?? {});
    const error = errors?.[0] && fromServer(errors[0]);
    // What will pass is tried again with the next socket.
    const mayPass = error && (isTransient(error) || PASSING.includes(error.code));
    if (/^\d/.test(id) && !mayPass) subscriptions.receive(id, data?.result, error);
    else if (error) end({ error });
    else if (type === 'ping') send({ type: 'pong' });
    else if (type === 'pong') expectLife();
    else if (data?.playerEvents) listener.event(data.playerEvents);
    else if (type === 'connection_ack') {
      subscribe('events', EVENTS);
      subscriptions.attach(send);
      // Nothing acknowledges a subscription. It is listening once two queries after it have been answered in turn.
      subscribe('first');
    } else if (type === 'complete') {
      if (id === 'first') subscribe('second');
      else if (id === 'events') end();
      else {
        expectLife();
        listener.ready();
      }
    }
  }

  after(timeout, end);
  socket.onopen = () => send({ type: 'connection_init', payload: params });
  socket.onmessage = ({ data }) => receive(parseJson(data) ?? {});
  socket.onerror = () => end();
  socket.onclose = ({ code, reason }) => end({ farewell: code === UNAUTHORIZED ? reason : undefined });
  return close;
}
