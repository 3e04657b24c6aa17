import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Purchase } from '../../../core/database';
import { IdArg, ReasonArg, stack } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import {
  nameSubject,
  OVERLAYS_OF_RECORD,
  overlaysOf,
  ServedOverlay,
  ShowsOverlays,
  SUBJECT_NAME,
} from '../../publishing/provenance';
import { PurchaseConnection, PurchaseListArgs, PurchaseView } from './admin-types';
import { listPurchases } from './list-purchases';
import { refundPurchase } from './refund';

function TakeWhatIsLeftArg() {
  return stack(
    Arg('takeWhatIsLeft', () => Boolean, { defaultValue: false }),
    Label('Take back only what is left', '仅收回剩余部分'),
    Help('Refunds in full even when the player has used some of the goods.', '即使玩家已用掉部分商品，也全额退款。'),
  );
}

@Resolver(() => PurchaseView)
export class PurchaseResolver {
  @Query(() => PurchaseConnection, { description: 'Newest first.' })
  @Requires('economy.read')
  @Label('Purchases', '购买记录')
  @Help('What players have bought in the mall.', '玩家在商城中的购买记录。')
  @Resource({
    group: 'economy',
    icon: 'receipt',
    title: 'mallPriceId',
    columns: ['mallPriceId', 'paid', 'currencyId', 'goods', 'accountId', 'characterId', 'overlays', 'at', 'refundedAt'],
    facts: [
      'id',
      'at',
      'mallPriceId',
      'accountId',
      'characterId',
      'quantity',
      'currencyId',
      'paid',
      'goods',
      'releaseVersion',
      'overlays',
      'refundedAt',
    ],
    detail: 'purchase',
  })
  purchases(@Args(() => PurchaseListArgs) args: PurchaseListArgs, @Ctx() { services }: Context) {
    return listPurchases(services.db.client, args);
  }

  @Query(() => PurchaseView, { nullable: true })
  @Requires('economy.read')
  purchase(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.purchase.findUnique({ where: { id } });
  }

  @FieldResolver(() => [ServedOverlay], OVERLAYS_OF_RECORD)
  @ShowsOverlays()
  overlays(@Root() record: Purchase, @Ctx() { services }: Context) {
    return overlaysOf(services, record);
  }

  @FieldResolver(() => String, SUBJECT_NAME)
  @Label('Name of the offer', '商品名称')
  subjectName(@Root() record: Purchase, @Ctx() context: Context) {
    return nameSubject(context, 'mallPrices', record.mallPriceId, record);
  }

  @FieldResolver(() => Boolean, { description: 'Neither refunded already, nor of an erased player.' })
  @Label('Can be refunded', '可退款')
  async refundable(@Root() { refundedAt, accountId }: PurchaseView, @Ctx() { services }: Context) {
    const buyer = () => services.db.client.account.findUnique({ where: { id: accountId }, select: { erasedAt: true } });
    return refundedAt === null && (await buyer())?.erasedAt === null;
  }

  @Mutation(() => PurchaseView)
  @Requires('economy.grant')
  @Label('Refund', '退款')
  @Help(
    'Returns {paid} {currencyId} and takes back what was bought. It can be done once.',
    '退还 {paid} {currencyId} 并收回所购商品。只能操作一次。',
  )
  @Action({ on: 'Purchase', target: 'id', when: 'refundable', danger: true, icon: 'undo-2' })
  refundPurchase(
    @IdArg() id: string,
    @TakeWhatIsLeftArg() takeWhatIsLeft: boolean,
    @ReasonArg() reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => refundPurchase(command, id, reason, takeWhatIsLeft));
  }
}
