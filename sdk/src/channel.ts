import { fromServer, type CastellanError, type ServerError } from './errors.js';
import type { PlayerEvent } from './generated/schema.js';
import type { Socket } from './options.js';
import { ignore, parseJson } from './util.js';

export const PROTOCOL = 'graphql-transport-ws';

const EVENTS = 'subscription{playerEvents{kind reason until version characterId revision}}';
const QUIET_BEFORE_PING = 20_000;
const UNAUTHORIZED = 4401;

interface Message {
  type?: string;
  id?: string;
  payload?: { data?: { playerEvents?: PlayerEvent } | null; errors?: ServerError[] } | ServerError[];
}

interface Listener {
  ready(): void;
  event(event: PlayerEvent): void;
  /** `farewell` is the reason that the server gave for closing on purpose. */
  ended(cause: { error?: CastellanError; farewell?: string }): void;
}

/** One subscription to `playerEvents` over graphql-ws. Returns what closes it, after which the listener hears nothing. */
export function openChannel(socket: Socket, params: object, timeout: number, listener: Listener): () => void {
  let isOpen = true;
  let timer: unknown;

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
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

  function receive({ type, id, payload }: Message): void {
    const { data, errors } = Array.isArray(payload) ? { data: null, errors: payload } : (payload ?? {});
    if (errors?.[0]) end({ error: fromServer(errors[0]) });
    else if (type === 'ping') send({ type: 'pong' });
    else if (type === 'pong') expectLife();
    else if (data?.playerEvents) listener.event(data.playerEvents);
    else if (type === 'connection_ack') {
      subscribe('events', EVENTS);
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
