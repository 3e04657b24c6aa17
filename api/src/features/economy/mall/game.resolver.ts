import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { MallOffer, PlayerPurchase, PurchaseArgs } from './game-types';
import { MallPrice } from './mall-price';
import { allowanceOf, isOnOffer, priceAt } from './offer';
import { purchase } from './purchase';

async function offersFor({ services: { db, clock }, release, actor }: Context): Promise<MallOffer[]> {
  const now = clock.now();
  const offers: MallOffer[] = [];
  for (const offer of release.all(MallPrice).filter((candidate) => isOnOffer(candidate, now))) {
    offers.push({
      mallPriceId: offer.id,
      price: priceAt(offer, now),
      ...(await allowanceOf(db.client, actor.id, offer, now)),
    });
  }
  return offers;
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
  purchase(@Args(() => PurchaseArgs) args: PurchaseArgs, @Ctx() { run }: MutationContext) {
    return run((command) => purchase(command, args));
  }
}
