import { CloseCode, type WebSocket as Transport } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { markLongNumbers } from '../../../common/long-numbers';
import { SECOND } from '../core/clock';
import { BUSY, OPERATIONS_AT_ONCE, SMALL, type Load } from '../core/load';
import type { Logger } from '../core/log';
import { withRoomFor } from './flow';

export const TRY_AGAIN_LATER = 1013;
const HEARTBEAT = 15 * SECOND;

/**
 * Carries graphql-ws over a socket, at the pace at which its client reads: while a few operations are under way or an
 * answer is unsent, no further message is taken, and the client's own writes come to wait.
 */
export class SocketLink implements Transport {
  /** Of the message that graphql-ws is being given. Read it before awaiting anything. */
  isLargeMessage = false;
  private readonly inbox: { data: Buffer; release?: () => void }[] = [];
  private handle?: (message: string) => Promise<void>;
  private running = 0;
  private isTaking = false;

  constructor(
    readonly socket: WebSocket,
    private readonly load: Load,
    private readonly log: Logger,
  ) {
    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (!isAlive) {
        socket.terminate();
        return;
      }
      isAlive = false;
      socket.ping();
    }, HEARTBEAT);
    socket.on('pong', () => (isAlive = true));
    socket.once('close', () => {
      clearInterval(heartbeat);
      for (const { release } of this.inbox.splice(0)) release?.();
    });
  }

  get protocol(): string {
    return this.socket.protocol;
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }

  send(message: string): void {
    this.write(message, true);
  }

  /** An answer that is JSON already. A large one goes as a frame of its own, so that sockets share its bytes. */
  sendResult(id: string, json: string | Buffer): void {
    const start = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    if (json.length <= SMALL) {
      this.send(`${start}${json.toString()}}`);
      return;
    }
    this.write(start, false);
    this.write(json, false);
    this.write('}', true);
  }

  onMessage(handle: (message: string) => Promise<void>): void {
    this.handle = handle;
    this.socket.on('message', (data: Buffer) => {
      const release = data.length > SMALL ? this.load.unread.hold(data, data.length, this.drop) : undefined;
      this.inbox.push({ data, release });
      this.takeNext();
    });
  }

  /** Counts as an operation under way until it settles. */
  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.running++;
    try {
      return await work;
    } finally {
      this.running--;
      this.takeNext();
    }
  }

  private readonly drop = () => this.socket.terminate();

  private write(part: string | Buffer, fin: boolean): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const body = typeof part === 'string' ? {} : part;
    // Small messages add up too, when a subscription goes on and its client does not read.
    const mayPileUp = part.length > SMALL || this.socket.bufferedAmount > SMALL;
    const release = mayPileUp ? this.load.unsent.hold(body, part.length, () => this.drop()) : undefined;
    this.socket.send(part, { fin, binary: false }, () => {
      release?.();
      this.takeNext();
    });
  }

  private takeNext(): void {
    const { socket, inbox } = this;
    const hasRoom = !this.isTaking && this.running < OPERATIONS_AT_ONCE && socket.bufferedAmount <= SMALL;
    const next = hasRoom ? inbox.shift() : undefined;
    if (inbox.length > 0) socket.pause();
    else socket.resume();
    if (!next) return;

    next.release?.();
    this.isTaking = true;
    const message = next.data.toString();
    withRoomFor(this.load, message, async () => {
      // One message in each turn of the event loop, in the order in which they came.
      setImmediate(() => {
        this.isTaking = false;
        this.takeNext();
      });
      this.isLargeMessage = message.length > SMALL;
      if (socket.readyState === socket.OPEN) await this.handle?.(markLongNumbers(message));
    }).catch((error: unknown) => {
      if (error !== BUSY) this.log.error({ err: error }, 'A socket message failed');
      this.close(error === BUSY ? TRY_AGAIN_LATER : CloseCode.InternalServerError, 'UNAVAILABLE');
    });
  }
}
