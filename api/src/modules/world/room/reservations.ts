import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_NAME } from '../../../../../common/world/protocol';
import { SECOND } from '../../../core/clock';
import type { Pass } from '../entering/pass';
import type { Reservation, WorldCalls } from '../host/calls';
import type { RoomOptions, Venue } from './map-room';

/** Outlasts the lease of a room whose process has died. */
const PATIENCE_MS = 12 * SECOND;
const RETRY_MS = 100;

/** Redis knows at once that a process has gone, which Colyseus would take two timeouts to notice. */
async function runningRoom(mapId: string): Promise<IRoomCache | undefined> {
  const room = (await matchMaker.findOneRoomAvailable(ROOM_NAME, { mapId })) as IRoomCache | undefined;
  if (!room || room.processId === matchMaker.processId) return room;
  if ((await matchMaker.presence.channels(`p:${room.processId}`)).length > 0) return room;
  await matchMaker.driver.cleanup?.(room.processId);
  return undefined;
}

/** The database's lease decides who opens a map, so a map never has two rooms, however many join at once. */
async function roomFor(venue: Venue, mapId: string): Promise<IRoomCache | 'TAKEN' | 'GONE'> {
  const running = await runningRoom(mapId);
  if (running) return running;
  const lease = { mapId, leaseId: randomUUID() };
  const opening = await venue.host.ask('open', lease);
  if (typeof opening === 'string') return opening;
  return matchMaker.handleCreateRoom(ROOM_NAME, { ...lease, opening, venue: () => venue } satisfies RoomOptions);
}

/** It fails when the room is closing, or when its process has died, which Colyseus then forgets. */
async function seatIn(room: IRoomCache, pass: Pass): Promise<Reservation | undefined> {
  const seat = await matchMaker.reserveSeatFor(room, {}, pass).catch(() => undefined);
  const { roomId, processId, publicAddress } = room;
  return seat && { room: { name: ROOM_NAME, roomId, processId, publicAddress }, sessionId: seat.sessionId };
}

export async function reserve(venue: Venue, pass: Pass): ReturnType<WorldCalls['reserve']> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const room = await roomFor(venue, pass.mapId);
    if (room === 'GONE') return room;
    const reservation = room !== 'TAKEN' && (await seatIn(room, pass));
    if (reservation) return reservation;
    await sleep(RETRY_MS);
  }
  return 'TAKEN';
}
