import { Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import { mapConnection, PageArgs } from '../../../../graphql/connection';
import type { Context } from '../../../../graphql/context';
import { Player } from '../../../../graphql/directives/decorators';
import { whereOwnedBy } from '../records/stored-payment';
import { PlayerPaymentConnection, toPlayerPayment } from './game-types';
import { pageOfPayments } from './read-payments';

@Resolver()
export class OwnPaymentResolver {
  @Query(() => PlayerPaymentConnection, { description: 'Newest first.' })
  @Player()
  async myPayments(@Args(() => PageArgs) page: PageArgs, @Ctx() { services, actor }: Context) {
    return mapConnection(await pageOfPayments(services.db.client, page, { accountId: actor.id }), toPlayerPayment);
  }

  @Query(() => [ID], { description: 'The one-time products that the player has bought, unless they were refunded.' })
  @Player()
  async ownedProductIds(@Ctx() { services, actor }: Context) {
    const where = whereOwnedBy(actor.id);
    const owned = await services.db.client.payment.groupBy({ by: 'productId', where, orderBy: { productId: 'asc' } });
    return owned.map(({ productId }) => productId);
  }
}
