import { Derives, Extends, SINGLETON_ID, WarnOnJump, type Content, type DerivedRow } from '../../../content';
import { MallPrice } from '../../../features/economy/mall';
import { CurrencyAmount } from '../../../features/economy/rewards';
import { Value } from '../rules';
import { GameSettings } from '../../../features/shared/settings';
import { Piece } from './piece';

@Extends(GameSettings)
export class EquipmentSettings {
  @Value(() => CurrencyAmount, ['Default equipment price', '装备默认售价'], {
    optional: true,
    help: [
      'Lists all equipment in the mall at this price, except pieces that have a mall price of their own.',
      '填写后，所有装备都会以此价格在商城上架；已有商城价格的装备以其自身价格为准。',
    ],
  })
  @WarnOnJump()
  defaultEquipmentPrice!: CurrencyAmount | null;
}

/** An offer has the id of its piece, and comes after the offers that people wrote. */
@Derives(MallPrice)
export class DefaultOffers {
  static derive(content: Content): DerivedRow[] {
    const listed = content.find(EquipmentSettings, SINGLETON_ID)?.defaultEquipmentPrice;
    if (!listed) return [];
    const written = content.rows(content.model.of(MallPrice).plural);
    const priced = new Set(written.flatMap(({ id, itemId }) => [id, itemId]));
    const sortOrder = Math.min(Number(written.at(-1)?.sortOrder ?? 0) + 1, 2 ** 31 - 1);
    return content
      .all(Piece)
      .filter(({ id, slotId }) => slotId !== null && !priced.has(id))
      .map(({ id, name }) => ({
        row: { id, name, itemId: id, currencyId: listed.currencyId, price: listed.amount, sortOrder },
        from: [GameSettings, SINGLETON_ID],
      }));
  }
}
