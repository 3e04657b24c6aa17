import type { Refusal } from '../core/errors';
import type { Caller, Context } from './context';

/** Why the game is closed to this caller for now, if it is. It answers from memory. */
export type Gate = (caller: Caller, accountId: string) => Refusal | undefined;

declare module '../core/services' {
  interface Services {
    gate?: Gate;
  }
}

export function passGate({ services, caller, actor }: Context): void {
  const refusal = services.gate?.(caller, actor.id);
  if (refusal) throw refusal;
}
