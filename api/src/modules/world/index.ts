import type { Module } from '../module';
import { chat, chatDemo, chatPermissions, sampleWords } from './chat';
import { parties } from './parties';

export const world: Module = {
  name: 'world',
  label: ['Realtime world', '实时世界'],
  isOptIn: true,
  needs: ['rpg', 'community'],
  features: [parties, chat],
  permissions: chatPermissions,
  sample: { rows: sampleWords },
  demo: chatDemo,
};
