import { insertRows, type NewRow } from '../../../core/database';
import type { DemoPart } from '../../../modules/demo-part';

const CODE = 'WELCOME';
const GIFT = { currencyId: 'coins', amount: 20 };

/** Only in the demo: a game that grew from the sample would otherwise ship with a code that anyone can look up. */
export const giftCodePart: DemoPart = {
  begin({ dice, ledger, now, players }) {
    const giftCodeId = dice.id();
    const redemptions = new Map<string, NewRow<'CodeRedemption'>>();
    return {
      play(visit) {
        const { accountId, at, player } = visit;
        if (redemptions.has(accountId) || player.skill < 0.8) return;
        const id = dice.id();
        const why = { cause: 'GIFT_CODE', subjectId: giftCodeId, recordId: id } as const;
        if (ledger.change(visit, GIFT.currencyId, GIFT.amount, why))
          redemptions.set(accountId, { id, at, giftCodeId, accountId });
      },
      async store(tx) {
        await tx.giftCode.create({
          data: {
            ...{ id: giftCodeId, name: 'Demo gift', code: CODE, key: CODE, reward: { currencies: [GIFT], items: [] } },
            ...{ maxRedemptions: players.length + 100, redemptionCount: redemptions.size, authorName: 'Demo' },
            createdAt: [...redemptions.values()][0]?.at ?? now,
          },
        });
        await insertRows(tx, 'CodeRedemption', [...redemptions.values()]);
      },
    };
  },
};
