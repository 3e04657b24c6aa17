import { newId } from './crypto';
import { defineWrite, isUnavailable, Prisma, type Database, type Write } from './database';
import type { Logger } from './log';

/** Event names and their payloads, added by declaration merging. A payload is JSON of under 7 KB. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EventMap {}

export type AppEvent = { [Name in keyof EventMap]: { name: Name; payload: EventMap[Name] } }[keyof EventMap];

type Handler<Payload> = (payload: Payload) => unknown;

const CHANNEL = 'castellan_events';

const notice = defineWrite<string>(
  (messages) => Prisma.sql`SELECT pg_notify(${CHANNEL}, message) FROM unnest(${messages}::text[]) AS message`,
);

/** Tells every process what a command changed, after its commit. */
export class EventBus {
  private readonly processId = newId();
  private readonly handlers = new Map<keyof EventMap, Handler<never>[]>();
  private readonly catchUps: Handler<void>[] = [];
  private isBehind = false;
  /** Of the last catch-up, when the cause was not an outage and so will not pass in a moment. */
  private failure?: { cause: unknown };

  constructor(
    private readonly db: Database,
    private readonly log: Logger,
  ) {}

  on<Name extends keyof EventMap>(name: Name, handler: Handler<EventMap[Name]>): void {
    this.handlers.set(name, [...(this.handlers.get(name) ?? []), handler]);
  }

  /** Runs when events may have been missed, and again until it has succeeded. */
  onCatchUp(handler: Handler<void>): void {
    this.catchUps.push(handler);
  }

  /** Says that a change may have been committed without this process acting on its events. */
  fallBehind(): void {
    this.isBehind = true;
  }

  async catchUpIfBehind(): Promise<void> {
    if (this.isBehind) await this.catchUp();
  }

  async retryFailedCatchUp(): Promise<void> {
    if (this.failure) await this.catchUp();
    if (this.failure) throw this.failure.cause;
  }

  async listen(): Promise<void> {
    if (this.db.kind === 'embedded') return;
    await this.db.listen(
      CHANNEL,
      (message) => {
        const { from, event } = JSON.parse(message) as { from: string; event: AppEvent };
        if (from !== this.processId) void this.dispatch(event);
      },
      () => void this.catchUp(),
    );
  }

  /** What tells the other processes. PostgreSQL delivers it if, and when, its transaction commits. */
  broadcast(events: AppEvent[]): Write[] {
    if (this.db.kind === 'embedded') return [];
    return events.map((event) => notice(JSON.stringify({ from: this.processId, event })));
  }

  /** The change is committed by now, so a failing handler fails nobody's request. Catching up makes up for it. */
  async dispatch({ name, payload }: AppEvent): Promise<void> {
    const handlers = (this.handlers.get(name) ?? []) as Handler<typeof payload>[];
    await this.runAll(handlers, payload, () => this.fallBehind());
  }

  private async catchUp(): Promise<void> {
    this.isBehind = false;
    this.failure = undefined;
    await this.runAll(this.catchUps, undefined, (cause) => (this.failure = { cause }));
  }

  private async runAll<Payload>(handlers: Handler<Payload>[], payload: Payload, onFault: Handler<unknown>) {
    for (const handler of handlers) {
      try {
        await handler(payload);
      } catch (error) {
        if (isUnavailable(error)) {
          this.fallBehind();
          continue;
        }
        this.log.error({ err: error }, 'An event handler failed');
        onFault(error);
      }
    }
  }
}
