import { insertRows, type NewRow, type Prisma } from '../../../core/database';
import { Bag } from '../../../features/economy/bag';
import { goodsOf, MallPrice, priceAt } from '../../../features/economy/mall';
import type { DemoPart } from '../../../modules/demo-part';

/** The more often an offer is listed, the better it sells. */
const TASTES = Object.entries({
  'daily-lives': 9,
  'three-lives': 8,
  'life-potion': 4,
  'ten-lives': 3,
  'iron-sword': 3,
  'oak-shield': 2,
  'scholars-kit': 2,
  'grand-elixir': 2,
  'supply-crate': 1,
}).flatMap(([id, weight]) => Array<string>(weight).fill(id));

/** Only an arm of the demo's experiment has it, and most who are offered it take it. */
export const WELCOME_OFFER = 'welcome-bundle';

export const mallPart: DemoPart = {
  releases: [
    { daysAgo: 13, note: 'Three lives for less', collection: 'mallPrices', rowId: 'three-lives', fields: { price: 4 } },
  ],
  begin({ dice, ledger }) {
    const purchases: NewRow<'Purchase'>[] = [];
    const bags = new Map<string, Bag>();
    const bought = new Set<string>();
    return {
      play(visit) {
        const { accountId, character, release } = visit;
        const welcome = bought.has(`${accountId} ${WELCOME_OFFER} `)
          ? undefined
          : release.find(MallPrice, WELCOME_OFFER);
        const offer = welcome ?? release.find(MallPrice, dice.pick(TASTES));
        if (!offer || !dice.chance(welcome ? 0.85 : 0.6)) return;
        const at = visit.pass(20);
        const goods = goodsOf(offer, 1);
        // Once a day, or else once for good, stays within any limit.
        const limit = `${accountId} ${offer.id} ${offer.limitPeriod === 'DAY' ? at.toISOString().slice(0, 10) : ''}`;
        if ((offer.purchaseLimit !== null && bought.has(limit)) || (goods.items.length > 0 && !character)) return;

        const [id, paid] = [dice.id(), priceAt(offer, at)];
        const why = { cause: 'PURCHASE', subjectId: offer.id, recordId: id } as const;
        if (!ledger.change(visit, offer.currencyId, -paid, why)) return;
        bought.add(limit);
        for (const { currencyId, amount } of goods.currencies) ledger.change(visit, currencyId, amount, why);
        if (character) {
          const bag = bags.get(character.id) ?? new Bag(release, new Map());
          bags.set(character.id, bag);
          for (const { itemId, quantity } of goods.items) bag.add(itemId, quantity);
        }
        purchases.push({
          ...{ id, at, accountId, characterId: character?.id, mallPriceId: offer.id, quantity: 1, paid },
          ...{ currencyId: offer.currencyId, ...release.provenance },
          goods: goods as unknown as Prisma.InputJsonObject,
        });
      },
      async store(tx) {
        const cells = [...bags].flatMap(([characterId, bag]) => bag.list().map((cell) => ({ ...cell, characterId })));
        await insertRows(tx, 'Purchase', purchases);
        await insertRows(tx, 'BagCell', cells);
      },
    };
  },
};
