import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { LeaveCode } from '../../../../../common/world/protocol';

export const MESSAGE_BYTES = 4096;
/** So many seconds' messages may arrive at once, after a network that stood still. */
const BURST_SECONDS = 5;

/** The bytes that follow each MessagePack marker from 0xc0 on that a message may hold, but for the longer texts. */
const FIXED_SIZES = new Map([
  ...[0xc0, 0xc2, 0xc3].map((marker) => [marker, 0] as const),
  ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((size, index) => [0xca + index, size] as const),
  [0xde, 2],
]);
const TINY_EXTENSION = 0xd4;
/** `undefined`, and the list of an object's keys, as colyseus.js writes them. */
const KNOWN_EXTENSIONS = new Set([0x00, 0x72]);

/** A message with such a name would reach one of Colyseus's own handlers. */
const RESERVED_NAME = /^(\*|__)/;

function sizeAfter(frame: Buffer, at: number): number | undefined {
  const marker = frame.readUInt8(at);
  const [first = 0, second = 0] = frame.subarray(at + 1, at + 3);
  if (marker < 0xa0 || marker >= 0xe0) return 0;
  if (marker < 0xc0) return marker - 0xa0;
  if (marker === 0xd9) return 1 + first;
  if (marker === 0xda) return 2 + 256 * first + second;
  if (marker === TINY_EXTENSION) return KNOWN_EXTENSIONS.has(first) ? 2 : undefined;
  return FIXED_SIZES.get(marker);
}

/** Colyseus's decoders believe the lengths that a message claims, so five bytes could make them fill the memory. */
function isSafeToDecode(frame: Buffer): boolean {
  if (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM) return true;
  const isReserved = RESERVED_NAME.test(frame.toString('latin1', 2, 4));
  const isNamed = frame[0] === Protocol.ROOM_DATA && (frame[1] ?? 0) >> 5 === 0b101 && !isReserved;
  let at = 1;
  while (isNamed && at < frame.length) at += 1 + (sizeAfter(frame, at) ?? Infinity);
  return isNamed && at === frame.length;
}

/** Stands between a client and Colyseus. What cannot be decoded comes out as the event `malformed`. */
export class GuardedSocket extends WebSocket {
  /** The room sets the published limit. */
  messagesPerSecond = 10;
  private backlog = 0;
  private countedAt = performance.now();

  /** The connection beneath. ws has no public name for it. */
  get stream(): Socket {
    return (this as unknown as { _socket: Socket })._socket;
  }

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...details);
    if (this.readyState !== this.OPEN) return false;
    if (this.isFlooding()) {
      this.close(LeaveCode.FLOODING, 'FLOODING');
      return super.emit('flooding');
    }
    try {
      const isMalformed = event === 'message' && !isSafeToDecode(details[0] as Buffer);
      return isMalformed ? super.emit('malformed') : super.emit(event, ...details);
    } catch {
      return super.emit('malformed');
    }
  }

  private isFlooding(): boolean {
    const now = performance.now();
    const forgiven = ((now - this.countedAt) / 1000) * this.messagesPerSecond;
    this.backlog = Math.max(0, this.backlog - (forgiven || 0)) + 1;
    this.countedAt = now;
    return this.backlog > BURST_SECONDS * this.messagesPerSecond;
  }
}
