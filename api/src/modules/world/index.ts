import type { Module } from '../module';
import { chat, chatDemo, chatPermissions, sampleWords } from './chat';
import { rooms } from './host';
import { livePermissions } from './live/permissions';
import { parties } from './parties';
import { sampleRows } from './settings/sample';

export const world: Module = {
  name: 'world',
  label: ['Realtime world', '实时世界'],
  isOptIn: true,
  needs: ['rpg', 'community'],
  features: [parties, chat, rooms],
  permissions: { ...livePermissions, ...chatPermissions },
  sample: { rows: () => ({ ...sampleRows(), ...sampleWords() }), playedFrom: 'maps' },
  demo: chatDemo,
};
