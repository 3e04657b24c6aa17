import { defineRules, type Player } from 'castellan/rules';

/** A second copy becomes a shard. Says whether the hero is new. */
async function giveHero({ state }: Player, id: string): Promise<boolean> {
  const owned = await state.ownedHeroes.find(id);
  await state.ownedHeroes.put(owned ? { ...owned, shards: owned.shards + 1 } : { id });
  return !owned;
}

export default defineRules({
  async summon({ content, player, random, now, refuse }, { bannerId, times }) {
    const banner = content.banners.get(bannerId);
    const isEarly = banner.startsAt && now < new Date(banner.startsAt);
    const isLate = banner.endsAt && now >= new Date(banner.endsAt);
    if (isEarly || isLate) throw refuse({ en: 'This banner is closed.', zh: '该卡池未开放。' });
    await player.spend('gems', banner.gems * times);

    const pool = banner.heroIds.map((id) => content.heroes.get(id));
    const legends = pool.filter((hero) => hero.rarity === 'LEGENDARY');
    let misses = (await player.state.pityCounters.find(bannerId))?.misses ?? 0;
    const summoned = [];
    while (summoned.length < times) {
      const hero = random.weighted(misses + 1 >= banner.pity ? legends : pool, ({ weight }) => weight);
      misses = hero.rarity === 'LEGENDARY' ? 0 : misses + 1;
      summoned.push({ hero, isNew: await giveHero(player, hero.id) });
    }
    await player.state.pityCounters.put({ id: bannerId, misses });
    return summoned;
  },
});
