import type { CastellanError } from './errors.js';
import type { ChatMessage, PartyStatus } from './generated/schema.js';
import { selection, type AnyFields, type Fields, type Picked } from './operation.js';

export interface Results {
  partyStatus: PartyStatus;
  chatMessageSent: ChatMessage;
}

interface Wanted {
  query: string;
  listener: (value: never) => void;
  onError?: (error: CastellanError) => void;
}

/** What the game has subscribed to, which outlasts any one socket. Their ids are numbers. */
export class Subscriptions {
  private readonly wanted = new Map<string, Wanted>();
  private count = 0;
  private send?: (message: object) => void;

  readonly add = <Name extends keyof Results, const Asked extends Fields<Results[Name]>>(
    name: Name,
    { characterId }: { characterId?: string | null },
    fields: Asked,
    listener: (value: Picked<Results[Name], Asked>) => void,
    onError?: (error: CastellanError) => void,
  ): (() => void) => {
    const id = String(++this.count);
    const query = `subscription{result:${name}(characterId:${JSON.stringify(characterId ?? null)})${selection(fields as AnyFields)}}`;
    this.wanted.set(id, { query, listener, onError });
    this.start(id, query);
    return () => {
      if (this.wanted.delete(id)) this.send?.({ type: 'complete', id });
    };
  };

  attach(send: (message: object) => void): void {
    this.send = send;
    this.wanted.forEach(({ query }, id) => this.start(id, query));
  }

  detach(): void {
    this.send = undefined;
  }

  receive(id: string, value: unknown, error?: CastellanError): void {
    const wanted = this.wanted.get(id);
    if (error) wanted?.onError?.(error);
    else if (value) wanted?.listener(value as never);
  }

  private start(id: string, query: string): void {
    this.send?.({ type: 'subscribe', id, payload: { query } });
  }
}
