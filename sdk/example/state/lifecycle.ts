import { CastellanError } from '../../src/index';
import { t } from '../text';
import { game, reload, reloadAll, world, type Interruption, type SaveData } from './game';
import { preferences } from './preferences';
import { toast } from './toast';

const interrupt = (interruption: Interruption) => world.set({ interruption });

/** In the background, a failure needs no word: the next event or reconnection loads it again. */
const quietly = (work: Promise<unknown>) => void work.catch(() => undefined);

function interruptionFor(error: unknown): Interruption {
  if (CastellanError.is(error, 'BANNED')) return { kind: 'BANNED', ...error.details };
  if (CastellanError.is(error, 'CLIENT_TOO_OLD')) return { kind: 'CLIENT_TOO_OLD' };
  if (!CastellanError.is(error, 'MAINTENANCE')) return { kind: 'UNREACHABLE' };
  const { title, message, endsAt } = error.details;
  return { kind: 'MAINTENANCE', title, reason: message, until: endsAt };
}

function keepBestTimes({ local, server }: { local: SaveData; server: SaveData }): SaveData {
  const bestSeconds = { ...server.bestSeconds };
  for (const [id, seconds] of Object.entries(local.bestSeconds ?? {})) {
    bestSeconds[id] = Math.min(seconds, bestSeconds[id] ?? seconds);
  }
  return { ...server, bestSeconds };
}

/** Signs in and loads everything. It is also the way back from every interruption. */
export async function enter(): Promise<void> {
  try {
    if (!(await game.auth.resume())) await game.auth.signInWithDevice();
    world.set({ tables: (await game.loadContent()).tables });
    await reloadAll();
    // Players who meet need names of their own.
    if (world.get().tables.worldSettings && !world.get().character) {
      world.set({ needsCharacter: true, isReady: false, interruption: undefined });
      return;
    }
    // The bag, some currencies and the save belong to a character.
    const character = world.get().character ?? (await game.characters.create({ input: { name: t('heroName') } }));
    const save = await game.openSave<SaveData>({ characterId: character.id, merge: keepBestTimes });
    world.set({ character, save, isReady: true, needsCharacter: false, interruption: undefined });
    game.connect();
  } catch (error) {
    interrupt(interruptionFor(error));
  }
}

export function start(): void {
  game.on('content', ({ tables }) => {
    world.set({ tables });
    if (!world.get().isReady || world.get().interruption) return;
    toast(t('updated'));
    quietly(reloadAll());
  });
  game.on('event', ({ kind }) => {
    if (kind === 'MAIL') quietly(reload.mail());
    if (kind === 'WALLET_CHANGED') quietly(reload.wallet());
    if (kind === 'ANNOUNCEMENT') quietly(reload.announcements());
    // During maintenance this is refused with the notice, which arrives as `blocked`.
    if (kind === 'CHARACTER_CHANGED' || kind === 'MAINTENANCE') quietly(reload.wallet());
  });
  game.on('connection', (state) => {
    world.set({ isOffline: state === 'offline' });
    if (state === 'online') quietly(reloadAll());
  });
  game.on('stopped', (stop) => {
    // A token that was revoked while the page was closed is no news: `enter` goes on to sign in.
    if (world.get().isReady) interrupt(stop);
  });
  game.on('blocked', (error) => interrupt(interruptionFor(error)));

  // A page in the background may have missed events.
  addEventListener('focus', () => {
    if (world.get().isReady && !world.get().interruption) quietly(reloadAll());
  });
  preferences.subscribe(() => {
    game.setLanguage(preferences.get().language);
    quietly(Promise.all([reload.mail(), reload.announcements()]));
  });
  void enter();
}
