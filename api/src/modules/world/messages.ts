import { withMessages } from '../../core/messages';

export const MESSAGES = {
  noMaps: ['No map has been published yet.', '还没有发布任何地图。'],
  badTicket: [
    'The ticket has been used, has expired or is none. Ask for a new one.',
    '入场票已使用、已过期或无效，请重新获取。',
  ],
  mapGone: ['The map no longer exists.', '该地图已不存在。'],
  mapUnavailable: ['The map cannot be entered just now. Try again in a moment.', '暂时无法进入该地图，请稍后再试。'],
  tooManyMonsters: [
    'hold {count} monsters, and a map takes at most {most}',
    '共有 {count} 只怪物，每张地图最多 {most} 只',
  ],
  noDrop: ['The drop is no longer there.', '掉落物已不存在。'],
  reviveFirst: ['{name} cannot be used while dead.', '死亡状态下无法使用 {name}。'],
  oneAtATime: ['Only one {name} can be used every {seconds} seconds.', '{name} 每 {seconds} 秒只能使用一个。'],
} as const;

export const say = withMessages('world', MESSAGES);
