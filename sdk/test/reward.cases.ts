import { expect, test } from 'vitest';
import { newGuest } from './device';

export function rewardCases(server) {
  test('a player redeems a code, opens a chest with its coins, and is told when a life comes back', async () => {
    const { game } = await newGuest(server);
    const reward = { currencies: [{ currencyId: 'coins', amount: 5 }], items: [] };
    await server.owner.query('mutation ($input: CreateGiftCodeInput!) { createGiftCode(input: $input) { id } }', {
      input: { name: 'Launch', code: 'LAUNCH', maxRedemptions: 1, reward },
    });
    expect(await game.redeemCode({ code: 'launch' })).toEqual({ reward });

    await game.puzzle.unlockHint({ levelId: 'level-01', hint: 2 });
    const next = new Date(server.clock.now().getTime() + 300_000).toISOString();
    expect(await game.balances()).toContainEqual({ currencyId: 'lives', amount: 9, nextRefillAt: next, fullAt: next });

    const odds = await game.chests.odds({ chestId: 'lucky-chest' });
    expect(odds).toMatchObject({ guaranteeAfter: 9, guaranteedWithin: 10 });
    const opened = await game.chests.open({ chestId: 'lucky-chest', expectedPrice: 5 });
    expect(opened.reward).toEqual(odds.prizes[opened.prizes[0].index].reward);
  });
}
