import { defineHooks } from 'castellan/rules';

export default defineHooks({
  async accountCreated({ player }) {
    await player.state.ownedHeroes.put({ id: 'wick' });
    await player.reward({ currencies: [{ currencyId: 'gems', amount: 300 }] });
  },

  // A second copy of a hero becomes a shard.
  async chestOpened({ player: { state } }, { prizes }) {
    for (const id of prizes.flatMap(({ tag }) => tag ?? [])) {
      const owned = await state.ownedHeroes.find(id);
      await state.ownedHeroes.put(owned ? { ...owned, shards: owned.shards + 1 } : { id });
    }
  },
});
