export const scores = {
  boardClosedToClients: ['The board {name} takes no scores from clients.', '积分榜“{name}”不接受客户端提交的分数。'],
  scoreOutOfRange: ['is outside what this board accepts', '超出了该积分榜接受的范围'],
  scoreSumTooLarge: ['would make the sum too large to store', '会使总分过大而无法存储'],
  boardHasNoPrevious: ['is only for a daily or weekly board', '仅适用于每日或每周的积分榜'],
  notWithAfter: ['cannot be given with after', '不能与 after 同时给出'],
  rewardsNeedPeriod: [
    'need a daily or weekly board, since they are paid at the end',
    '仅适用于每日或每周的积分榜，因为奖励在周期结束时发放',
  ],
  rankMustRise: ['must be above {rank}, where the line before it ends', '必须大于上一档的 {rank}'],
  belowLowestScore: ['must not be below the lowest score', '不能小于最低分数'],
  scoreDay: ['the day of {date}', '{date} 当天'],
  scoreWeek: ['the week from {date}', '{date} 起的一周'],
  oneRank: ['rank {rank}', '第 {rank} 名'],
  someRanks: ['ranks {from} to {to}', '第 {from} 至 {to} 名'],
  rankRewardTitle: ['{board}: {ranks}', '{board}：{ranks}'],
  rankRewardBody: ['This is your reward for {ranks} in {period}.', '这是你在 {period}获得{ranks}的奖励。'],
} as const;
