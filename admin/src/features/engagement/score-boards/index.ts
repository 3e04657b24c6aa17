import { detail, listPanel, type ConsoleFeature } from '../../../console';
import { PROGRESS_TAB } from '../../players/accounts';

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
      main: [listPanel({ ...standings, by: 'periodId', title: { en: 'Standings', zh: '排名' }, pageSize: 50 })],
      side: [{ facts: ['boardId', 'state', 'startsAt', 'endsAt', 'playerCount', 'paidCount'], filled: true }],
    }),
  ],
  slots: [
    { type: 'ScoreBoard', place: 'detail', needs: 'scoreBoardEntries', component: CurrentStandings },
    { type: 'ScoreBoard', place: 'detail', needs: 'scoreBoardPeriods', component: Periods },
    { ...PROGRESS_TAB, order: 50, needs: 'scoreBoardEntries', component: PlayerScores },
  ],
} satisfies ConsoleFeature;
