import type { Module } from '../../module';

declare module '../../../core/permissions' {
  interface ModulePermissions {
    'world.watch': true;
  }
}

export const livePermissions: Module['permissions'] = {
  'world.watch': {
    group: 'players',
    label: ['Watch the maps and who is on them', '观看地图及在场角色'],
    roles: ['operator', 'support', 'viewer'],
  },
};
