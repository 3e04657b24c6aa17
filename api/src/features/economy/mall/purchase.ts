import { trigger, type Command, type Plan } from '../../../core/command';
import { newIdAt } from '../../../core/crypto';
import { inserts, type Prisma } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Context } from '../../../graphql/context';
import { bagOf } from '../bag';
import { LockedPlayer } from '../player';
import { withWallets } from '../wallet';
import type { PlayerPurchase, PurchaseArgs } from './game-types';
import { MallPrice } from './mall-price';
import { allowanceOf, contentsOf, goodsOf, isOnOffer, priceAt } from './offer';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** The price is paid, and the goods are delivered. */
    purchased: { player: LockedPlayer; purchase: PlayerPurchase };
  }
}

const newPurchase = inserts('Purchase');

export function planPurchase({ actor, release }: Context, { mallPriceId, characterId }: PurchaseArgs): Plan {
  const offer = release.find(MallPrice, mallPriceId);
  const fillsBag = characterId && offer && contentsOf(offer).items.length > 0;
  return withWallets(actor.id, characterId, ...(fillsBag ? [bagOf(characterId)] : []));
}

export async function purchase(command: Command, args: PurchaseArgs): Promise<PlayerPurchase> {
  const { read, write, now, release } = command;
  const { mallPriceId, quantity, expectedPrice } = args;
  const player = await LockedPlayer.own(command, args.characterId);
  const offer = release.get(MallPrice, mallPriceId);
  if (!isOnOffer(offer, now)) throw new Refusal('NOT_ALLOWED', say('notOnSale'));

  const price = priceAt(offer, now);
  if (price !== expectedPrice)
    throw new Refusal('PRICE_CHANGED', say('priceChanged', { price, expectedPrice }), { price });
  const paid = price * quantity;
  if (!Number.isSafeInteger(paid)) throw invalidField('quantity', say('totalTooLarge'));

  const { remaining, resetsAt } = await allowanceOf(read, release, player.accountId, offer, now);
  if (remaining !== null && quantity > remaining) {
    throw new Refusal('NOT_ALLOWED', say('offerLimited', { remaining }), {
      remaining,
      resetsAt,
    });
  }

  const id = newIdAt(now);
  const goods = goodsOf(offer, quantity);
  const why = { cause: 'PURCHASE', subjectId: mallPriceId, recordId: id } as const;
  await player.spend(offer.currencyId, paid, why);
  await player.reward(goods, why);

  const { accountId, characterId } = player;
  const record = {
    ...{ id, at: now, accountId, characterId, mallPriceId, quantity, currencyId: offer.currencyId, paid },
    ...{ goods: goods as unknown as Prisma.InputJsonObject, ...release.provenance },
  };
  write(newPurchase(record));
  await trigger(command, 'purchased', { player, purchase: record });
  return record;
}
