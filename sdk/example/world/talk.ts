import type { Schema } from '../../src/index';
import { game } from '../state/game';
import { observable } from '../state/observable';

/** A player's line, or without a channel the game's own. */
export interface Line {
  id: string;
  text: string;
  sentAt: string;
  channel?: Schema.ChatChannel;
  senderId?: string;
  senderName?: string;
  /** It has just been said, so it is shown over the speaker too. */
  isNew?: true;
}

interface Profile {
  id: string;
  name: string;
}

interface Talk {
  lines: Line[];
  mute: { until: string; reason: string } | null;
  party: { leaderId: string; members: Profile[] } | null;
  invitations: { from: Profile; expiresAt: string }[];
}

const LINES_KEPT = 60;
export const LINE = ['id', 'channel', 'text', 'sentAt', 'senderId', 'senderName'] as const;
const PROFILE = ['id', 'name'] as const;
const STATUS = [{ party: ['leaderId', { members: PROFILE }], invitations: ['expiresAt', { from: PROFILE }] }] as const;

export const talk = observable<Talk>({ lines: [], mute: null, party: null, invitations: [] });
let noteCount = 0;

export function addLines(...added: Line[]): void {
  const { lines } = talk.get();
  const all = [...lines, ...added.filter((line) => !lines.some(({ id }) => id === line.id))];
  talk.set({ lines: all.sort((a, b) => Date.parse(a.sentAt) - Date.parse(b.sentAt)).slice(-LINES_KEPT) });
}

export const note = (text: string) => addLines({ id: `note-${++noteCount}`, text, sentAt: game.now().toISOString() });

/** If this fails, the next line that is sent finds out. */
export function checkMute(): void {
  game.query('chatMute', {}, ['until', 'reason']).then(
    (mute) => talk.set({ mute }),
    () => undefined,
  );
}

/** Keeps `talk` in step with the server. Returns what stops that. */
export function followTalk(characterId: string): () => void {
  function catchUp(): void {
    checkMute();
    for (const channel of ['WORLD', 'GUILD', 'PARTY', 'PRIVATE'] as const) {
      game.query('chatMessages', { characterId, channel, first: 20 }, [{ nodes: LINE }]).then(
        ({ nodes }) => addLines(...nodes.toReversed()),
        () => undefined,
      );
    }
  }

  const stops = [
    game.subscribe('partyStatus', { characterId }, STATUS, (status) => talk.set(status)),
    game.subscribe('chatMessageSent', { characterId }, LINE, (line) => addLines({ ...line, isNew: true })),
    game.on('connection', (state) => state === 'online' && catchUp()),
    // A mute is announced by mail.
    game.on('event', ({ kind }) => kind === 'MAIL' && checkMute()),
  ];
  catchUp();
  return () => {
    for (const stop of stops) stop();
    talk.set({ lines: [] });
  };
}
