import { Client, type Room } from 'colyseus.js';
import { JoinRefusal, LeaveCode, ROOM_NAME } from '../../../common/world/protocol';
import type { ClientMessages, MapState } from '../../../common/world/protocol';
import { CastellanError } from '../../src/index';
import { game } from '../state/game';
import { t } from '../text';
import { EMPTY_FIELD, field } from './field';
import { say } from './text';

const RETRY = { firstMs: 500, mostMs: 8000 };

let room: Room<MapState> | undefined;

export function send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void {
  if (room?.connection.isOpen) room.send(type, message);
}

/** Nothing for an end that entering again mends. In maintenance, that attempt brings up the notice. */
function wordsForLeaving(code: number): string | undefined {
  const words: Partial<Record<number, string>> = {
    [LeaveCode.KICKED]: t('KICKED'),
    [LeaveCode.BANNED]: t('BANNED'),
    [LeaveCode.REPLACED]: t('REPLACED'),
    [LeaveCode.GONE]: say('gone'),
    [LeaveCode.FLOODING]: say('flooding'),
  };
  return words[code];
}

function wordsForRefusal(error: unknown): string | undefined {
  if (CastellanError.is(error, 'NETWORK', 'TIMEOUT', 'UNAVAILABLE', 'RATE_LIMITED')) return undefined;
  if (error instanceof CastellanError) return error.message;
  return (error as { code?: number }).code === JoinRefusal.NOT_ADMITTED ? say('notAdmitted') : undefined;
}

interface Listeners {
  onState: (state: MapState) => void;
  onMessage: (type: string | number, message: unknown) => void;
}

/** Enters the character's map, and again whenever the connection breaks. Returns what leaves it. */
export function stayOnMap(characterId: string, { onState, onMessage }: Listeners): () => void {
  let [isWanted, failures] = [true, 0];
  let timer: number | undefined;

  function pause(words: string | undefined, action: 'tryAgain' | 'playHere' = 'tryAgain'): void {
    if (!isWanted) return;
    room = undefined;
    field.set({ pause: words ? { words, action } : { words: say('lost') } });
    if (!words) timer = window.setTimeout(enter, Math.min(RETRY.firstMs * 2 ** failures++, RETRY.mostMs));
  }

  async function join(): Promise<void> {
    const { url, options } = await game.mutate('worldTicket', { characterId }, ['url', 'options']);
    // The page may talk only to the address that it was opened at, which on a phone is seldom PUBLIC_URL.
    const address = location.origin.replace(/^http/, 'ws') + new URL(url).pathname;
    const joined = isWanted ? await new Client(address).joinOrCreate<MapState>(ROOM_NAME, options) : undefined;
    if (!joined || !isWanted) return void joined?.leave();
    [room, failures] = [joined, 0];
    field.set(EMPTY_FIELD);
    joined.onMessage('*', (type, message) => room === joined && onMessage(type, message));
    joined.onStateChange((state) => room === joined && onState(state));
    joined.onLeave((code) => pause(wordsForLeaving(code), code === LeaveCode.REPLACED ? 'playHere' : 'tryAgain'));
  }

  function enter(): void {
    join().catch((error: unknown) => pause(wordsForRefusal(error)));
  }

  field.set({ ...EMPTY_FIELD, pause: { words: say('entering') } });
  enter();
  return () => {
    isWanted = false;
    clearTimeout(timer);
    void room?.leave();
    room = undefined;
  };
}
