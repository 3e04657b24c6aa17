import { detail, listPanel, type ConsoleFeature } from '../../../console';

const STANDINGS_TAB = { tab: 'standings', label: { en: 'Standings', zh: '排名' } };
const REWARDS_TAB = { tab: 'rewards', label: { en: 'Rewards', zh: '活动奖励' } };

const standings = {
  query: 'scoreBoardEntries',
  columns: ['rank', 'accountId', 'shownAs', 'score', 'state', 'postedAt'],
  empty: { en: 'Nobody has a score.', zh: '还没有人上榜。' },
} as const;

const CurrentStandings = listPanel({
  ...standings,
  by: 'boardId',
  title: { en: 'Standings now', zh: '当前排名' },
  pageSize: 10,
});

const Periods = listPanel({
  query: 'scoreBoardPeriods',
  by: 'boardId',
  title: { en: 'Periods', zh: '各周期' },
  columns: ['title', 'state', 'endsAt', 'playerCount', 'paidCount'],
  fields: ['id'],
  rowActions: [{ to: ({ id }) => `/score-board-periods/${id}`, label: { en: 'Standings', zh: '查看排名' } }],
  empty: { en: 'A period is listed from its first score.', zh: '周期在有第一个成绩后才会列出。' },
});

const PlayerScores = listPanel({
  query: 'scoreBoardEntries',
  by: 'accountId',
  columns: ['periodId', 'score', 'rank', 'state', 'paidRank'],
  empty: { en: 'They are on no score board.', zh: '该玩家不在任何积分榜上。' },
});

export default {
  details: [
    detail('ScoreBoardPeriod', {
      badges: ['state'],
      main: [
        { title: false, facts: ['boardId', 'startsAt', 'endsAt', 'playerCount', 'paidCount'], filled: true },
        listPanel({ ...standings, by: 'periodId', title: { en: 'Standings', zh: '排名' }, pageSize: 50 }),
      ],
    }),
  ],
  slots: [
    {
      type: 'ScoreBoard',
      place: 'detail',
      area: STANDINGS_TAB,
      needs: 'scoreBoardEntries',
      component: CurrentStandings,
    },
    { type: 'ScoreBoard', place: 'detail', area: STANDINGS_TAB, needs: 'scoreBoardPeriods', component: Periods },
    { type: 'Account', place: 'detail', area: REWARDS_TAB, needs: 'scoreBoardEntries', component: PlayerScores },
  ],
} satisfies ConsoleFeature;
