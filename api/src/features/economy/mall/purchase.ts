import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Purchase } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Holder } from '../../players/characters';
import { payReward } from '../rewards';
import { spend } from '../wallet';
import type { PurchaseArgs } from './game-types';
import { MallPrice } from './mall-price';
import { allowanceOf, goodsOf, isOnOffer, priceAt } from './offer';

export async function purchase(command: Command, args: PurchaseArgs): Promise<Purchase> {
  const { tx, now, release } = command;
  const { mallPriceId, quantity, expectedPrice } = args;
  const holder = await Holder.player(command, args.characterId);
  const offer = release.get(MallPrice, mallPriceId);
  if (!isOnOffer(offer, now)) throw new Refusal('NOT_ALLOWED', say('notOnSale'));

  const price = priceAt(offer, now);
  if (price !== expectedPrice)
    throw new Refusal('PRICE_CHANGED', say('priceChanged', { price, expectedPrice }), { price });
  const paid = price * quantity;
  if (!Number.isSafeInteger(paid)) throw invalidField('quantity', say('totalTooLarge'));

  const { remaining, resetsAt } = await allowanceOf(tx, holder.accountId, offer, now);
  if (remaining !== null && quantity > remaining) {
    throw new Refusal('NOT_ALLOWED', say('offerLimited', { remaining }), {
      remaining,
      resetsAt,
    });
  }

  const id = newId();
  const goods = goodsOf(offer, quantity);
  const why = { cause: 'PURCHASE', subjectId: mallPriceId, recordId: id } as const;
  await spend(command, holder, offer.currencyId, paid, why);
  await payReward(command, holder, goods, why);

  const [record] = await tx.$queryRaw<Purchase[]>`
    INSERT INTO "Purchase" (id, at, "accountId", "characterId", "mallPriceId", quantity, "currencyId", paid, goods, "releaseVersion")
    VALUES (${id}, ${now}, ${holder.accountId}, ${holder.characterId}, ${mallPriceId}, ${quantity}, ${offer.currencyId},
      ${paid}, ${JSON.stringify(goods)}::jsonb, ${release.version})
    RETURNING *`;
  if (!record) throw new Error('The purchase was not recorded.');
  return record;
}
