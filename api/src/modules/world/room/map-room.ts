import { randomInt } from 'node:crypto';
import { ClientState, Room, ServerError, type Client } from '@colyseus/core';
import { JoinRefusal, LeaveCode, type LeaveReason } from '../../../../../common/world/protocol';
import { SECOND } from '../../../core/clock';
import { seededDice } from '../../dice';
import type { Pass } from '../entering/pass';
import type { HostCalls, Lease, Opening } from '../host/calls';
import type { Link } from '../host/link';
import { addHero, changeRules, isWorthStoringNow, openArena, step, type Arena, type Rulebook } from '../rules';
import { Checkpoints } from './checkpoints';
import { timeNow } from './clock';
import type { GuardedSocket } from './guarded-socket';
import { HitReport } from './hit-report';
import { Seat } from './seat';
import { Stage } from './stage';

/** A client that leaves so much unread is cut off. */
const MOST_UNSENT_BYTES = 2 ** 20;
const HANDSHAKE_MS = 15 * SECOND;

/** What the rooms of one process share. */
export interface Venue {
  host: Link<HostCalls>;
  rateLimits: boolean;
  /** By lease, from their opening until their last checkpoint. */
  rooms: Map<string, MapRoom>;
}

export interface RoomOptions extends Lease {
  opening: Opening;
  /** A function, because Colyseus copies the options. */
  venue: () => Venue;
}

const socketOf = (client: Client) => client.ref as unknown as GuardedSocket;

/** One map, while somebody is on it. */
export class MapRoom extends Room<object> {
  /** By character. */
  private readonly seats = new Map<string, Seat>();
  private readonly stage = new Stage();
  private awaitingTick: (() => void)[] = [];
  /** Spent on messages since the last tick. */
  private busyMs = 0;
  declare private venue: Venue;
  declare private lease: Lease;
  declare private arena: Arena;
  declare private checkpoints: Checkpoints;

  override onCreate({ mapId, leaseId, opening, venue }: RoomOptions): void {
    const dice = seededDice(randomInt(2 ** 32));
    this.venue = venue();
    this.lease = { mapId, leaseId };
    this.arena = openArena(opening.rulebook, opening.foes, dice.next, timeNow());
    this.checkpoints = new Checkpoints(this.lease, this.arena, this.seats, this.venue.host, () => {
      void this.close('RESTARTING');
    });
    this.venue.rooms.set(leaseId, this);

    // Colyseus sends nothing without a state, and its patches would not follow the steps.
    this.state = {};
    this.setSerializer(this.stage);
    this.patchRate = 0;
    this.keepTime();
    this.onMessage('*', (client: Client<Seat>, type, message) => this.receive(client, String(type), message));
  }

  override async onJoin(client: Client<Seat>, _options: unknown, pass: Pass): Promise<void> {
    const { host } = this.venue;
    const isFull = this.clients.length > this.arena.rules.settings.maxPlayers;
    if (isFull && !this.seats.has(pass.characterId)) throw new ServerError(JoinRefusal.TOO_MANY, 'MAP_FULL');
    const entry = await host.ask('enter', { pass, lease: this.lease }).catch(() => 'RESTARTING' as const);
    if (entry === 'RESTARTING') throw new ServerError(JoinRefusal.UNAVAILABLE, 'UNAVAILABLE');
    if (typeof entry === 'string') throw new ServerError(JoinRefusal.NOT_ADMITTED, entry);
    const earlier = this.seats.get(pass.characterId);
    if (earlier) this.dismiss(earlier, 'REPLACED');

    const seat = new Seat(pass, client, addHero(this.arena, entry.profile, entry.saved, timeNow()), this.arena, host);
    client.userData = seat;
    this.seats.set(pass.characterId, seat);
    seat.welcome(entry.drops);
    this.checkpoints.hurry();
    socketOf(client).on('flooding', () => this.dismiss(seat, 'FLOODING'));
    socketOf(client).on('malformed', () => seat.send('refused', { type: '', reason: 'MALFORMED' }));
    this.clock.setTimeout(() => {
      if (client.state === ClientState.JOINING) socketOf(client).terminate();
    }, HANDSHAKE_MS);
    // So that the first state that it is sent holds its own player.
    await new Promise<void>((resolve) => this.awaitingTick.push(resolve));
    if (!this.isSeated(seat)) throw new ServerError(JoinRefusal.NOT_ADMITTED, 'NOT_ADMITTED');
  }

  override onLeave(client: Client<Seat, Pass>): void {
    if (client.userData) this.unseat(client.userData);
    if (client.auth) this.venue.host.tell('leave', client.auth.seatId);
  }

  override async onDispose(): Promise<void> {
    for (const resolve of this.awaitingTick.splice(0)) resolve();
    await this.checkpoints.close();
    this.venue.rooms.delete(this.lease.leaseId);
  }

  override onUncaughtException(error: Error): void {
    const cause = error.cause instanceof Error ? error.cause : error;
    if (!(cause instanceof ServerError)) this.venue.host.tell('log', { level: 'error', text: String(cause.stack) });
  }

  /** Resolves when all is stored. */
  async close(reason: LeaveReason): Promise<void> {
    for (const seat of this.seats.values()) this.dismiss(seat, reason);
    await this.disconnect(LeaveCode[reason]);
    await this.checkpoints.close();
  }

  changeRules(rulebook: Rulebook): void {
    const before = this.arena.rules.settings.updateMilliseconds;
    changeRules(this.arena, rulebook, timeNow());
    if (rulebook.settings.updateMilliseconds !== before) this.keepTime();
  }

  seatOf(seatId: string): Seat | undefined {
    return [...this.seats.values()].find(({ pass }) => pass.seatId === seatId);
  }

  /** The player is off the map at once, whether or not the client answers the close. */
  dismiss(seat: Seat, reason: LeaveReason): void {
    this.unseat(seat);
    seat.client.leave(LeaveCode[reason], reason);
  }

  private isSeated(seat: Seat): boolean {
    return this.seats.get(seat.hero.id) === seat;
  }

  private unseat(seat: Seat): void {
    if (!this.isSeated(seat)) return;
    this.seats.delete(seat.hero.id);
    this.arena.heroes.delete(seat.hero.id);
    this.checkpoints.noteLeave(seat);
  }

  private keepTime(): void {
    this.setSimulationInterval(() => this.tick(), this.arena.rules.settings.updateMilliseconds);
  }

  private receive({ userData: seat }: Client<Seat>, type: string, message: unknown): void {
    const began = performance.now();
    if (seat && this.isSeated(seat)) seat.receive(type, message);
    if (isWorthStoringNow(this.arena)) this.checkpoints.hurry();
    this.busyMs += performance.now() - began;
  }

  private tick(): void {
    const { arena, seats } = this;
    const [began, now] = [performance.now(), timeNow()];
    step(arena, now);
    if (isWorthStoringNow(arena)) this.checkpoints.hurry();
    this.stage.show(arena, seats.values(), now);

    // One write to each connection, since the system calls are most of a tick.
    const streams = [...seats.values()].map(({ client }) => socketOf(client).stream);
    for (const stream of streams) stream.cork();
    try {
      this.broadcastPatch();
      const hits = new HitReport(arena);
      for (const seat of seats.values()) this.inform(seat, hits, now);
    } finally {
      for (const stream of streams) stream.uncork();
    }
    arena.displaced.clear();
    for (const resolve of this.awaitingTick.splice(0)) resolve();
    this.checkpoints.countTick(performance.now() - began + this.busyMs);
    this.busyMs = 0;
  }

  private inform(seat: Seat, hits: HitReport, now: number): void {
    const { hero } = seat;
    const { messagesPerSecond } = this.arena.rules.settings;
    const seen = hits.messageFor(hero);
    if (seen) seat.client.enqueueRaw(seen);
    if (this.arena.displaced.has(hero)) seat.send('position', { x: hero.x, y: hero.y });
    seat.expireDrops(now);

    const socket = socketOf(seat.client);
    socket.messagesPerSecond = this.venue.rateLimits ? messagesPerSecond : Infinity;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  }
}
