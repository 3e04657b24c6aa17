import { defineRules } from 'castellan/rules';

const TEAM_SIZE = 3;

export default defineRules({
  async upgradeHero({ content, player, refuse }, { heroId }) {
    const owned = await player.state.ownedHeroes.get(heroId);
    const next = content.heroLevels.all().find(({ level }) => level === owned.level + 1);
    if (!next) throw refuse({ en: 'This hero is at the highest level.', zh: '该英雄已满级。' });

    await player.spend('embers', next.embers);
    // A refusal undoes the whole rule, so the embers come back.
    if (owned.shards < next.shards) {
      throw refuse({ en: 'This hero needs more shards.', zh: '英雄碎片不足。' }, { required: next.shards });
    }
    return player.state.ownedHeroes.put({ id: heroId, level: next.level, shards: owned.shards - next.shards });
  },

  async teamPower({ content, player }) {
    const owned = await player.state.ownedHeroes.all();
    const powers = owned.map(({ id, level }) => (content.heroes.find(id)?.power ?? 0) * level);
    const team = powers.sort((a, b) => b - a).slice(0, TEAM_SIZE);
    return team.reduce((sum, power) => sum + power, 0);
  },
});
