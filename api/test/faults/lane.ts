import { randomUUID } from 'node:crypto';
import type { Client } from '../support/client';

export type Kind = 'purchase' | 'claim' | 'edit' | 'publish';

/** One mutation, whose result is named `result`. */
export interface Write {
  kind: Kind;
  source: string;
  variables: Record<string, unknown>;
  /** Set once the server has acknowledged it. */
  result?: Record<string, unknown>;
}

/** A client that sends one write after another and, as the docs ask, repeats one that failed with the same requestId. */
export class Lane {
  readonly writes: Write[] = [];
  /** The error of each write that was refused as unavailable. */
  readonly refusals: { message: string; retryAfterSeconds: number }[] = [];

  constructor(
    readonly client: Client,
    /** Undefined when there is nothing more to do. */
    private readonly plan: (earlier: Write[]) => Write | undefined,
  ) {}

  get acknowledged(): Write[] {
    return this.writes.filter(({ result }) => result);
  }

  /** The write that may or may not have been carried out. */
  get inDoubt(): Write | undefined {
    return this.writes.find(({ result }) => !result);
  }

  next(): Write | undefined {
    if (this.inDoubt) return this.inDoubt;
    const write = this.plan(this.writes);
    if (write) this.writes.push(Object.assign(write, { variables: { ...write.variables, requestId: randomUUID() } }));
    return write;
  }

  /** Answers whether it was acknowledged. No failure is allowed but a broken connection and UNAVAILABLE. */
  async send(write: Write): Promise<boolean> {
    const response = await this.client.raw(write.source, write.variables).catch(() => undefined);
    if (!response) return false;
    const [error] = response.body.errors ?? [];
    if (!error) write.result = response.body.data.result;
    else if (error.extensions.code === 'UNAVAILABLE') this.refusals.push({ ...error, ...error.extensions });
    else throw new Error(`A ${write.kind} failed with ${JSON.stringify(error)}`);
    return !error;
  }
}
