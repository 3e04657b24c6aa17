import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { SMALL, type Load } from '../core/load';
import { LIMITS } from '../graphql/limits';

/** The largest message, with room for the frames around and between its parts. */
const MOST_ARRIVING = 2 * LIMITS.bodyBytes;
/** Of a client's ping or pong. */
const HEADER_BYTES = 6;

/**
 * Counts a message that has not arrived whole, which ws keeps out of sight. All that the connection has carried since
 * the last message counts, because a fragment keeps alive the whole chunk that it was read in.
 */
export function watchArrivals(socket: WebSocket, stream: Duplex, load: Load): void {
  const drop = () => socket.terminate();
  let arrived = 0;
  let chunkBytes = 0;
  let release: (() => void) | undefined;

  function passOver({ length }: Buffer): void {
    if (chunkBytes === HEADER_BYTES + length) arrived = Math.max(0, arrived - chunkBytes);
  }
  socket.on('ping', passOver).on('pong', passOver);
  socket.on('message', () => (arrived = 0));

  // One listener before ws has read the chunk, and one after.
  stream.prependListener('data', ({ length }: Buffer) => {
    release?.();
    arrived += chunkBytes = length;
  });
  stream.on('data', () => {
    if (arrived > MOST_ARRIVING) drop();
    else if (arrived > SMALL) release = load.unread.hold(stream, arrived, drop);
  });
  socket.once('close', () => release?.());
}
