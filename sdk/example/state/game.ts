import { createClient, type Save, type Schema } from '../../src/index';
import { observable } from './observable';
import { preferences } from './preferences';
import type { Adventure, Announcement, Balance, CalendarStanding, Character, Mail, MallOffer, Puzzle } from './results';

export const game = createClient({
  url: location.origin,
  clientVersion: '1.0.0',
  platform: 'web',
  language: preferences.get().language,
});

/** A screen that takes the place of the game. */
export interface Interruption {
  kind: 'KICKED' | 'BANNED' | 'SIGNED_OUT' | 'REPLACED' | 'MAINTENANCE' | 'CLIENT_TOO_OLD' | 'UNREACHABLE';
  title?: string;
  reason?: string | null;
  until?: string | null;
  supportCode?: string;
}

export interface SaveData {
  bestSeconds?: Record<string, number>;
}

interface World {
  /** A module that is off has no tables. */
  tables: Partial<Schema.ContentTables>;
  isReady: boolean;
  /** The player is still to make one. */
  needsCharacter?: boolean;
  isOffline: boolean;
  interruption?: Interruption;
  character?: Character;
  save?: Save<SaveData>;
  balances: Balance[];
  puzzle?: Puzzle;
  adventure?: Adventure;
  offers: MallOffer[];
  calendars: CalendarStanding[];
  mail: Mail[];
  mailCursor?: string | null;
  announcements: Announcement[];
}

export const world = observable<World>({
  tables: {},
  isReady: false,
  isOffline: false,
  balances: [],
  offers: [],
  calendars: [],
  mail: [],
  announcements: [],
});
export const useWorld = world.useValue;

/** Loads one part of the world. An answer that a later request has overtaken is dropped. */
function loader(load: () => Promise<Partial<World>>) {
  let [asked, shown] = [0, 0];
  return async () => {
    const number = ++asked;
    const changes = await load();
    if (number > shown) world.set(changes);
    shown = Math.max(shown, number);
  };
}

export const reload = {
  wallet: loader(async () => {
    const [balances, [character]] = await Promise.all([game.balances(), game.characters.list()]);
    return { balances, character };
  }),
  puzzle: loader(async () => ({ puzzle: world.get().tables.levels && (await game.puzzle.progress()) })),
  adventure: loader(async () => ({ adventure: world.get().tables.encounters && (await game.adventure.progress()) })),
  offers: loader(async () => ({ offers: await game.mall.offers() })),
  calendars: loader(async () => ({
    calendars: world.get().tables.rewardCalendars?.length ? await game.calendars.standings() : [],
  })),
  announcements: loader(async () => ({ announcements: await game.announcements.list() })),
  mail: loader(() => mailAfter([])),
};

export const reloadAll = () => Promise.all(Object.values(reload).map((load) => load()));

export async function mailAfter(held: Mail[], after?: string) {
  const { nodes, pageInfo } = await game.mail.inbox({ after });
  return { mail: [...held, ...nodes], mailCursor: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}
