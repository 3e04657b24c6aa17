import type { Module } from '../module';
import { parties } from './parties';

export const world: Module = {
  name: 'world',
  label: ['Realtime world', '实时世界'],
  isOptIn: true,
  needs: ['rpg', 'community'],
  features: [parties],
};
