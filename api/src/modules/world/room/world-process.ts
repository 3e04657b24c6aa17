// The entry of the process that runs the rooms. It listens on no port and opens no database: the server does both.
import { createServer, IncomingMessage } from 'node:http';
import { format } from 'node:util';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_NAME } from '../../../../../common/world/protocol';
import { SECOND } from '../../../core/clock';
import type { HostCalls, WorldCalls } from '../host/calls';
import { Link } from '../host/link';
import { GuardedSocket, MESSAGE_BYTES } from './guarded-socket';
import { MapRoom, type Venue } from './map-room';
import { reserve } from './reservations';
import type { Seat } from './seat';

const door = createServer();

const writes =
  (level: 'debug' | 'warn' | 'error') =>
  (...parts: unknown[]) =>
    venue.host.tell('log', { level, text: format(...parts) });

async function redisOptions(url: string): Promise<ServerOptions> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  return { presence: new RedisPresence(url), driver: new RedisDriver(url) };
}

function atSeat(seatId: string, act: (seat: Seat, room: MapRoom) => void): void {
  for (const room of venue.rooms.values()) {
    const seat = room.seatOf(seatId);
    if (seat) act(seat, room);
  }
}

const calls: WorldCalls = {
  async start({ redisUrl, publicAddress, rateLimits }) {
    venue.rateLimits = rateLimits;
    const sockets = { server: door, WebSocket: GuardedSocket, maxPayload: MESSAGE_BYTES };
    const transport = new WebSocketTransport({ ...sockets, pingInterval: 5 * SECOND, pingMaxRetries: 4 });
    // Colyseus calls every client's mistake an error. Ours are reported by the room.
    const logger = Object.fromEntries(
      ['trace', 'debug', 'info', 'warn', 'error'].map((name) => [name, writes('debug')]),
    );
    const shared = redisUrl ? await redisOptions(redisUrl) : {};
    const server = new Server({ ...shared, transport, publicAddress, logger, gracefullyShutdown: false });
    server.define(ROOM_NAME, MapRoom).filterBy(['mapId']);
    await matchMaker.accept();
    door.emit('listening');
  },
  reserve: (pass) => reserve(venue, pass),
  async connect({ url, headers }, socket) {
    if (!socket) return;
    socket.on('error', () => socket.destroy());
    // The server reads from the connection too until it has closed its copy, and would swallow the client's first words.
    await venue.host.ask('echo', null);
    const request = Object.assign(new IncomingMessage(socket), { method: 'GET', url, headers });
    door.emit('upgrade', request, socket, Buffer.alloc(0));
  },
  changeRules({ leaseId, rulebook }) {
    const room = venue.rooms.get(leaseId);
    if (rulebook) room?.changeRules(rulebook);
    else void room?.close('GONE');
  },
  changeProfile: ({ seatId, profile }) => atSeat(seatId, (seat) => seat.changeProfile(profile)),
  restore: ({ seatId, restoration }) => atSeat(seatId, (seat) => seat.restore(restoration)),
  evict: ({ seatId, reason }) => atSeat(seatId, (seat, room) => room.dismiss(seat, reason)),
  paid: ({ seatId, rewards, drops }) => atSeat(seatId, (seat) => seat.tellOfPayment(rewards, drops)),
  async stop() {
    await Promise.all([...venue.rooms.values()].map((room) => room.close('RESTARTING')));
    await matchMaker.gracefullyShutdown();
  },
};

const report = (error: unknown) => writes('error')(error);
const venue: Venue = {
  host: new Link<HostCalls>(process as Required<typeof process>, calls, report),
  rateLimits: true,
  rooms: new Map(),
};

// Colyseus leaves its writes to Redis unawaited, and an outage of that must not end the fights.
process.on('unhandledRejection', writes('warn'));
// A terminal or a supervisor signals the whole group. The server ends this process, once the rooms are stored.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
