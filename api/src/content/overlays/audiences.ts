import type { Actor } from '../../core/actor';
import type { Command } from '../../core/command';
import type { Release } from '../state/release';
import type { Overlay } from './overlay';

declare module '../../core/services' {
  interface Services {
    audiences: Audiences;
  }
  interface Scope {
    audiences: Audiences;
  }
}

declare module '../../core/events' {
  interface EventMap {
    /** These players may have entered or left a segment, through no command of their own. */
    traitsChanged: { accountIds: string[] | 'everyone' };
  }
}

/** Decides which overlays each player is served. */
export interface Audiences {
  /** The live release, with the campaigns that leave nobody out. */
  forEveryone(): Release;
  /** False when the player is served `forEveryone`, whatever is true of them. */
  mayDiffer(accountId: string): boolean;
  /**
   * Counts the player in the experiments that they are served. Their traits may be `maxAge` milliseconds old. Gives
   * `lastServed` if the database is away, or is silent for `patience` milliseconds.
   */
  serve(accountId: string, maxAge?: number, patience?: number): Promise<Release>;
  /** From what this process last knew of a player. Staff and keys get the live release. */
  lastServed(actor: Pick<Actor, 'kind' | 'id'>): Release;
  /** What a player is served now, for a command that is about them and has locked their account. */
  servedTo(command: Pick<Command, 'read'>, accountId: string): Promise<Release>;
  /** When the overlay's open window began, or `time` itself if none is open. Undefined for one that only testers get. */
  openSince(overlay: Overlay, time: Date): Date | undefined;
  /** Says that a player's traits may have changed. */
  forget(accountId: string): void;
}
