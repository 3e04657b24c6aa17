import type { Module } from '../module';
import { characterSheets } from './character-sheets';
import { equipment } from './equipment';
import { goals } from './goals';
import { growth } from './growth';
import { kills } from './kills';
import { leaderboards } from './leaderboards';
import { maps } from './maps';
import { rules } from './rules';
import { heroesDemo, sampleRows } from './sample';

export { enterMap, statsOf, type Sheet } from './character-sheets';
export { Consumable } from './equipment';
export { questsUnderWay } from './goals';
export { Skill, StatusEffect } from './growth';
export { experienceFor, KillSettings, recordKillLeavingDrops } from './kills';
export { GameMap, Monster, StarterKit } from './maps';
export { Amount, Decimal, Flag, roundDown, Value, Whole, type Attributes } from './rules';

declare module '../../core/permissions' {
  interface ModulePermissions {
    'kills.record': true;
  }
}

declare module '../../hooks/causes' {
  interface ModuleCauses {
    STARTER_KIT: true;
    RECYCLING: true;
    SKILL: true;
    TIER: true;
    OUTFIT: true;
    KILL: true;
    QUEST: true;
    ACHIEVEMENT: true;
  }
}

export const rpg: Module = {
  name: 'rpg',
  label: ['Role-playing', '角色扮演'],
  features: [rules, growth, equipment, maps, goals, characterSheets, kills, leaderboards],
  permissions: {
    'kills.record': {
      group: 'economy',
      label: ["Record kills from the studio's game server", '从工作室的游戏服务器记录击杀'],
    },
  },
  causes: {
    STARTER_KIT: { label: ['Starter kit', '新手礼包'] },
    RECYCLING: { label: ['Recycled an item', '回收物品'], subjects: 'items' },
    SKILL: { label: ['Skill', '技能'], subjects: 'skills' },
    TIER: { label: ['Tier', '阶位'], subjects: 'growthTiers' },
    OUTFIT: { label: ['Outfit', '时装'], subjects: 'outfits' },
    KILL: { label: ['Kill', '击杀'], subjects: 'monsters' },
    QUEST: { label: ['Quest', '任务'], subjects: 'quests' },
    ACHIEVEMENT: { label: ['Achievement', '成就'], subjects: 'achievements' },
  },
  sample: { rows: sampleRows },
  demo: heroesDemo,
};
