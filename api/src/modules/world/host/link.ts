import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';

type Calls<Side> = { [Name in keyof Side]: (input: never, socket: never) => unknown };

type Packet =
  | { call: string; id: number; input: unknown }
  | { answers: number; output?: unknown }
  | { answers: number; failure: string };

/** A child process as its parent sees it, or the child's own `process`. */
export interface Channel {
  send(packet: object, socket: Socket | undefined, sent: (error: Error | null) => void): unknown;
  on(event: 'message', listener: (packet: unknown, socket: unknown) => void): unknown;
  once(event: 'disconnect', listener: () => void): unknown;
}

/** The other process has reported it, or has ended. */
export class RemoteFailure extends Error {}

/** Typed calls in both directions between the server and its world process. They travel as JSON, and in order. */
export class Link<Remote extends Calls<Remote>> {
  private readonly waiting = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  private calls = 0;

  constructor(
    private readonly channel: Channel,
    private readonly local: object,
    private readonly report: (error: unknown) => void,
  ) {
    channel.on('message', (packet, socket) => void this.receive(packet as Packet, socket));
    channel.once('disconnect', () => {
      for (const id of this.waiting.keys()) this.settle({ answers: id, failure: 'The other process has ended.' });
    });
  }

  /** A socket is handed over for good. */
  ask<Name extends keyof Remote & string>(call: Name, input: Parameters<Remote[Name]>[0], socket?: Socket) {
    return new Promise<Awaited<ReturnType<Remote[Name]>>>((resolve, reject) => {
      const id = ++this.calls;
      this.waiting.set(id, { resolve, reject });
      this.channel.send({ call, id, input }, socket, (error) => {
        if (error) this.settle({ answers: id, failure: error.message });
      });
    });
  }

  /** For a call whose answer nobody needs. */
  tell<Name extends keyof Remote & string>(call: Name, input: Parameters<Remote[Name]>[0]): void {
    this.ask(call, input).catch(() => undefined);
  }

  private settle(answer: Extract<Packet, { answers: number }>): void {
    const waiter = this.waiting.get(answer.answers);
    this.waiting.delete(answer.answers);
    if ('failure' in answer) waiter?.reject(new RemoteFailure(answer.failure));
    else waiter?.resolve(answer.output);
  }

  private async receive(packet: Packet, socket: unknown): Promise<void> {
    if ('answers' in packet) {
      this.settle(packet);
      return;
    }
    // Whoever waited for an earlier answer acts on it first.
    await nextTurn();
    const reply = (answer: object) => this.channel.send({ answers: packet.id, ...answer }, undefined, () => undefined);
    try {
      const handlers = this.local as Record<string, (input: unknown, socket: unknown) => unknown>;
      reply({ output: await handlers[packet.call]?.(packet.input, socket) });
    } catch (error) {
      this.report(error);
      reply({ failure: String(error) });
    }
  }
}
