import { defineHooks } from 'castellan/rules';

const FULL_LAMP = 30;

export default defineHooks({
  async accountCreated({ player }) {
    await player.state.ownedHeroes.put({ id: 'wick' });
    await player.reward({ currencies: [{ currencyId: 'gems', amount: 300 }] });
  },

  // The first sign-in of each day, in UTC, fills the lamp.
  async signedIn({ player, now }) {
    const day = now.toISOString().slice(0, 10);
    if ((await player.state.lamp.get()).filledOn === day) return;
    await player.state.lamp.put({ filledOn: day });
    const amount = FULL_LAMP - (await player.balance('oil'));
    if (amount > 0) await player.reward({ currencies: [{ currencyId: 'oil', amount }] });
  },
});
