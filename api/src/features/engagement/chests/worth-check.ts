import { formatNumber, warningAt, type Content, type ContentProblem, type PublishCheck } from '../../../content';
import { Item } from '../../economy/bag';
import { MallPrice } from '../../economy/mall';
import { Currency } from '../../economy/wallet';
import { Chest } from './chest';
import { keyOf, type Line } from './odds';
import { Appraisal, costsOf } from './worth';

const ROUNDING = 1e-9;

/** A way to pay for chests that gives more than it takes. */
interface Bargain {
  table: typeof Chest | typeof MallPrice;
  row: { id: string };
  cost: Line;
  worth: number;
}

function bargainsIn(content: Content, now: Date): Map<string, Bargain> {
  const chests = content.all(Chest);
  if (chests.length === 0) return new Map();
  const appraisal = new Appraisal(content, now);
  const ways = chests.flatMap((chest) => costsOf(chest).map((cost) => ({ chest, cost })));
  const direct = ways
    .filter(
      ({ chest: { availableUntil }, cost }) =>
        cost.kind === 'Item' || !availableUntil || new Date(availableUntil) > now,
    )
    .map(({ chest, cost }) => ({ table: Chest, row: chest, cost, worth: appraisal.worthOf(chest.id, cost) }));

  const opens = new Map<string, typeof ways>();
  for (const way of ways) opens.set(keyOf(way.cost), [...(opens.get(keyOf(way.cost)) ?? []), way]);
  // An offer of what opens a chest is another price for it. With a limit, it is a gift.
  const sold = appraisal.offers.flatMap(({ offer, cost, gain }) => {
    if (offer.purchaseLimit !== null) return [];
    const worths = gain.map((line) => {
      const opened = keyOf(line) === keyOf(cost) ? [] : (opens.get(keyOf(line)) ?? []);
      return line.amount * Math.max(0, ...opened.map((way) => appraisal.worthOf(way.chest.id, cost) / way.cost.amount));
    });
    return { table: MallPrice, row: offer, cost, worth: worths.reduce((sum, worth) => sum + worth, 0) };
  });

  // An item that comes back once on average opens its chest for ever.
  const isBargain = ({ cost, worth }: Bargain) =>
    worth / cost.amount > 1 + (cost.kind === 'Item' ? -ROUNDING : ROUNDING);
  const bargains = [...direct, ...sold].filter(isBargain);
  return new Map(bargains.map((each) => [`${each.table.name} ${each.row.id} ${keyOf(each.cost)}`, each]));
}

function warningOf(next: Content, { table, row, cost, worth }: Bargain): ContentProblem {
  const isItem = cost.kind === 'Item';
  const name = (isItem ? next.find(Item, cost.id) : next.find(Currency, cost.id))?.name ?? cost.id;
  const [price, back] = [formatNumber(cost.amount), formatNumber(Math.round(worth * 100) / 100)];
  return warningAt(next.model.of(table), row, {
    rule: 'chestWorthMore',
    path: isItem ? 'itemId' : 'price',
    params: { price: cost.amount, worth },
    text: isItem
      ? [
          `is ${name}, of which an opening gives back ${back} on average, so it can be opened without end`,
          `为${name}，而每次开启平均可返还 ${back} 个，因此可以无限开启`,
        ]
      : [
          `is ${price} ${name}, but the prizes are worth ${back} on average`,
          `为 ${price} ${name}，但奖品平均价值 ${back}`,
        ],
  });
}

/** Warns of a bargain that is new or has grown, whichever row's change caused it. */
export const chestsCostTheirWorth: PublishCheck = ({ live, next, now }) => {
  const found = bargainsIn(next, now);
  if (found.size === 0) return Promise.resolve({});
  const known = bargainsIn(live, now);
  const gainOf = (bargain?: Bargain) => (bargain ? bargain.worth / bargain.cost.amount : 0);
  const grown = [...found].filter(([key, bargain]) => gainOf(bargain) > gainOf(known.get(key)) * (1 + ROUNDING));
  return Promise.resolve({ warnings: grown.map(([, bargain]) => warningOf(next, bargain)) });
};
