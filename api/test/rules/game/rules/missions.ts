import { defineRules } from 'castellan/rules';
import { payFee } from './lib/fees.js';

export default defineRules({
  async winMission({ content, player, random, refuse }, { missionId, medals }) {
    const mission = content.missions.get(missionId);
    await payFee(player, mission);
    if (medals === 0) throw refuse({ en: 'Win a medal first.', zh: '请先赢得一枚奖牌。' }, { medals });

    await player.reward(mission.prize);
    const log = await player.state.missionLogs.find(missionId);
    return player.state.missionLogs.put({ id: missionId, wins: (log?.wins ?? 0) + 1, luck: random.next() });
  },

  async briefing({ content, player, now }, { order }) {
    const missions = order.missionIds.map((id) => content.missions.get(id));
    const [gems, since] = await Promise.all([player.balance('gems'), player.createdAt()]);
    return { missions, ranks: missions.map(({ rank }) => rank), gems, at: now, since };
  },

  missionCount: ({ content }) => content.missions.all().length,
});
