import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import type { FastifyInstance } from 'fastify';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { SECOND } from '../core/clock';
import { newId } from '../core/crypto';
import { Refusal } from '../core/errors';
import type { Services } from '../core/services';
import { PlayerConnection, PlayerConnections } from '../features/players/connections';
import type { Caller } from '../graphql/context';
import { LIMITS } from '../graphql/limits';
import { normaliseAddress } from './caller';
import type { Drain } from './drain';
import type { Endpoint } from './endpoint';
import type { Monitor } from './monitor';
import { watchArrivals } from './socket-arrivals';
import { SocketLink, TRY_AGAIN_LATER } from './socket-link';
import { socketOperations, TOO_LARGE_TO_KEEP } from './socket-operations';
import { proxyTrust } from './trusted-proxies';

/** A socket without a player stays long enough for its operations to be told why they fail. */
const ANONYMOUS_LIFETIME = 30 * SECOND;
const GOING_AWAY = 1001;

/** `connectionParams` stand in for headers, which a browser cannot set on a socket. */
function socketCaller(address: string, request: IncomingMessage, params: Record<string, unknown> = {}): Caller {
  const given = new Map(Object.entries(params).map(([name, value]) => [name.toLowerCase(), value]));
  return {
    requestId: newId(),
    address,
    header(name) {
      const value = given.get(name);
      return typeof value === 'string' ? value : request.headers[name]?.toString();
    },
    cookie: () => undefined,
    setCookie: () => undefined,
  };
}

/** Refusing operations does not stop a client that floods, or one that sends only pings or pongs. */
function limitMessages(socket: WebSocket, mayContinue: () => boolean): void {
  function count() {
    if (mayContinue()) return;
    socket.off('ping', count).off('pong', count).removeAllListeners('message').close(TRY_AGAIN_LATER, 'RATE_LIMITED');
  }
  socket.on('message', count).on('ping', count).on('pong', count);
}

/** Serves the game API over graphql-ws, on the same path as over HTTP. */
export function addSocketRoute(
  http: FastifyInstance,
  services: Services,
  endpoint: Endpoint,
  monitor: Monitor,
  drain: Drain,
): void {
  const { log } = services;
  const trust = proxyTrust(services.config);
  const connections = (services.connections = new PlayerConnections(services));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.bodyBytes, handleProtocols });
  if (monitor.metrics) monitor.metrics.openSockets = () => sockets.clients.size;

  async function admitSocket(socket: WebSocket, caller: Caller): Promise<void> {
    const actor = await endpoint.authenticate(services, caller);
    const close = (reason: string) => socket.close(CloseCode.Unauthorized, reason);
    if (!actor.token) {
      const timer = setTimeout(() => close('UNAUTHENTICATED'), ANONYMOUS_LIFETIME).unref();
      socket.once('close', () => clearTimeout(timer));
    } else if (socket.readyState === socket.OPEN) {
      const connection = (caller.connection = new PlayerConnection(actor.id, actor.token, close));
      socket.once('close', () => connections.closed(connection));
      await connections.open(actor, connection);
    }
  }

  const server = makeServer<Record<string, unknown>, { link: SocketLink; request: IncomingMessage; caller?: Caller }>({
    async onConnect(context) {
      const { extra, connectionParams } = context;
      const { link, request } = extra;
      if (link.isLargeMessage) {
        Object.assign(context, { connectionParams: undefined });
        link.close(CloseCode.BadRequest, TOO_LARGE_TO_KEEP.message);
        return;
      }
      extra.caller = socketCaller(normaliseAddress(proxyAddr(request, trust)), request, connectionParams);
      await admitSocket(link.socket, extra.caller).catch((error: unknown) => {
        if (error instanceof Refusal && error.code !== 'UNAVAILABLE') {
          link.close(error.code === 'RATE_LIMITED' ? TRY_AGAIN_LATER : CloseCode.Unauthorized, error.code);
          return;
        }
        log.warn({ err: error }, 'A socket could not be admitted');
        link.close(TRY_AGAIN_LATER, 'UNAVAILABLE');
      });
    },
    ...socketOperations(endpoint, log, monitor, drain),
  });

  sockets.on('connection', (socket, request) => {
    const link = new SocketLink(socket, services.load, log);
    const closed = server.opened(link, { link, request });
    socket.once('close', (code, reason) => void closed(code, String(reason)));
  });

  function passOn(path: string, request: IncomingMessage, stream: Socket): void {
    const door = services.features.flatMap(({ sockets = [] }) => sockets).find((door) => door.path.test(path));
    stream.on('error', () => stream.destroy());
    try {
      if (door) door.accept(services, request, stream, normaliseAddress(proxyAddr(request, trust)));
      else stream.destroy();
    } catch (error) {
      if (!(error instanceof Refusal)) log.error({ err: error }, 'A socket could not be admitted');
      stream.destroy();
    }
  }

  http.server.on('upgrade', (request, stream, head) => {
    const [path = ''] = request.url?.split('?') ?? [];
    if (path !== '/graphql') {
      passOn(path, request, stream as Socket);
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      watchArrivals(socket, stream, services.load);
      limitMessages(socket, services.rateLimits.forSocket());
      sockets.emit('connection', socket, request);
      // A malformed frame is no bug of ours, and ws closes such a socket by itself.
      socket.on('error', (error) => log.debug({ reason: error.message }, 'A socket failed'));
    });
  });
  http.addHook('onListen', () => connections.start());
  http.addHook('preClose', async () => {
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The server is stopping.');
    const impatience = setTimeout(() => sockets.clients.forEach((socket) => socket.terminate()), SECOND);
    await new Promise((resolve) => sockets.close(resolve));
    clearTimeout(impatience);
    await connections.stop();
  });
}
