import { translator } from '../../text';

export const t = translator({
  day: ['Day {0}', '第 {0} 天'],
  claimToday: ['Claim today’s gift', '领取今日礼物'],
  nextGift: ['Next gift in', '距离下一份礼物'],
  allClaimed: ['Nothing more to claim', '已全部领取'],
  keepStreak: ['Miss a day, and it starts again.', '漏签一天将从头开始。'],
  mailed: ['Your bag is full, so it waits in your inbox', '背包已满，奖励已放入邮件'],

  chests: ['Chests', '宝箱'],
  open: ['Open', '开启'],
  openAgain: ['Open another', '再开一个'],
  youGot: ['You got', '你获得了'],
  odds: ['Odds', '概率'],
  rare: ['Rare', '稀有'],
  guaranteed: [
    'A rare prize is certain within {0} openings. The odds include that.',
    '{0} 次内必得稀有奖品，所示概率已计入保底。',
  ],
  rareNext: ['The next prize is a rare one.', '下一次必得稀有奖品。'],

  period: ['Period', '周期'],
  DAY: ['Today', '今天'],
  WEEK: ['This week', '本周'],
  lastDAY: ['Yesterday', '昨天'],
  lastWEEK: ['Last week', '上周'],
  endsAt: ['Prizes come by mail after {0}.', '奖励将于 {0} 之后通过邮件发放。'],
  noScores: ['No scores yet', '还没有成绩'],
  player: ['Player {0}', '玩家 {0}'],
  you: ['You', '我'],

  giftCode: ['Gift code', '兑换码'],
  redeem: ['Redeem', '兑换'],
});
