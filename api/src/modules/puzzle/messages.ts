import { withMessages } from '../../core/messages';

export const MESSAGES = {
  livesOfAccounts: ['must be held by accounts, since puzzles need no character', '必须由账号持有，因为解谜不需要角色'],
  levelLocked: [
    'Level {level} is locked. Clear the levels before it first.',
    '第 {level} 关尚未解锁，请先通过之前的关卡。',
  ],
  pointsNeedSum: ['need a board that keeps the sum', '仅适用于累计总分的积分榜'],
  hintNumber: ['must be 1, 2 or 3', '必须是 1、2 或 3'],
} as const;

export const say = withMessages('puzzle', MESSAGES);
