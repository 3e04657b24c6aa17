import { warningAt, type PublishCheck } from '../../../content';
import { Item } from '../../economy/bag';
import { Currency } from '../../economy/wallet';
import { rewardOf, unfinishedCodes } from './stored-code';

/** Also of a code that is switched off, which may be switched on again. */
export const codesKeepTheirRewards: PublishCheck = async ({ reader, live, next, now }) => {
  const removed = [Currency, Item].flatMap((table) => {
    const collection = next.model.of(table);
    const rows = live.served(collection.plural).table.rowsMissingFrom(next.served(collection.plural).table);
    return rows.map((row) => ({ table, collection, row }));
  });
  if (removed.length === 0) return {};

  const open = await unfinishedCodes(reader, now);
  const warnings = removed.flatMap(({ table, collection, row }) => {
    const gift = open.find((each) => {
      const { currencies, items } = rewardOf(each);
      return (table === Item ? items.map((i) => i.itemId) : currencies.map((c) => c.currencyId)).includes(row.id);
    });
    if (!gift) return [];
    return warningAt(collection, row, {
      rule: 'inGiftCode',
      text: [
        `is removed, but the gift code "${gift.name}" gives it, and could no longer be redeemed`,
        `将被删除，但礼包码“${gift.name}”会发放它，届时将无法兑换`,
      ],
    });
  });
  return { warnings };
};
