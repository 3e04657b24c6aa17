import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { readerOver } from '../../../core/database';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { MallOffer, PlayerPurchase, PurchaseArgs } from './game-types';
import { MallPrice } from './mall-price';
import { allowanceOf, isOnOffer, priceAt } from './offer';
import { planPurchase, purchase } from './purchase';

function offersFor({ services: { db, clock }, release, actor }: Context): Promise<MallOffer[]> {
  const [now, read] = [clock.now(), readerOver(db.client)];
  const offers = release.all(MallPrice).filter((offer) => isOnOffer(offer, now));
  return Promise.all(
    offers.map(async (offer) => ({
      mallPriceId: offer.id,
      price: priceAt(offer, now),
      ...(await allowanceOf(read, release, actor.id, offer, now)),
    })),
  );
}

@Resolver()
export class MallResolver {
  @Query(() => [MallOffer], { description: "What is on sale now, by the server's clock." })
  @Player()
  mallOffers(@Ctx() context: Context) {
    return offersFor(context);
  }

  @Mutation(() => PlayerPurchase)
  @Player()
  purchase(@Args(() => PurchaseArgs) args: PurchaseArgs, @Ctx() context: MutationContext) {
    return context.run((command) => purchase(command, args), planPurchase(context, args));
  }
}
