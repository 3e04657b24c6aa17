import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Command } from '../../../../core/command';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { IdArg, ReasonArg, stack } from '../../../../graphql/arguments';
import type { Context, MutationContext } from '../../../../graphql/context';
import { Action, Help, Label, Reference, Requires, Resource, Shows } from '../../../../graphql/directives/decorators';
import { recordPayment } from '../records/record-payment';
import { applyRefund, reverseRefund } from '../records/refund';
import { asPayment, lockPayment, lockTransaction, type Payment } from '../records/stored-payment';
import { deliverByHand } from '../records/waiting';
import { PaymentConnection, PaymentListArgs, PaymentView, RecordPaymentArgs, TransactionArgs } from './admin-types';
import { listPayments, toPaymentView } from './read-payments';

const ProductArg = () =>
  stack(
    Arg('productId', () => ID, { nullable: true }),
    Label('Product', '商品'),
    Help(
      'Leave it empty to give the one that they paid for, if that is published or a campaign had it.',
      '留空则发放玩家购买的商品（须已发布，或曾在活动中出售）。',
    ),
    Reference('Product'),
  );

const change = (context: MutationContext, work: (command: Command) => Promise<Payment>) =>
  context.run(async (command) => toPaymentView(context, await work(command)));

@Resolver()
export class PaymentResolver {
  @Query(() => PaymentConnection, { description: 'Newest first.' })
  @Requires('economy.read')
  @Label('Payments', '充值记录')
  @Help(
    'What players have bought with real money. Search by order number.',
    '玩家用真实货币购买的记录，可按订单号搜索。',
  )
  @Resource({
    group: 'economy',
    icon: 'credit-card',
    title: 'orderId',
    columns: ['orderId', 'productId', 'amount', 'state', 'accountId', 'overlays', 'at'],
    detail: 'payment',
  })
  payments(@Args(() => PaymentListArgs) args: PaymentListArgs, @Ctx() context: Context) {
    return listPayments(context, args);
  }

  @Query(() => PaymentView, { nullable: true })
  @Requires('economy.read')
  async payment(@IdArg() id: string, @Ctx() context: Context) {
    const row = await context.services.db.client.payment.findUnique({ where: { id } });
    return row && toPaymentView(context, asPayment(row));
  }

  @Mutation(() => PaymentView, {
    description: "For a store that the studio's own server has checked. One transaction pays once, whoever sends it.",
  })
  @Requires('economy.grant')
  @Label('Record payment', '登记充值')
  recordPayment(@Args(() => RecordPaymentArgs) args: RecordPaymentArgs, @Ctx() context: MutationContext) {
    return change(context, (command) => recordPayment(command, args));
  }

  @Mutation(() => PaymentView, {
    description: 'Takes back what is left of a payment, once. It holds even when the payment is recorded later.',
  })
  @Requires('economy.grant')
  @Label('Record refund', '登记退款')
  recordPaymentRefund(
    @Args(() => TransactionArgs) { store, transactionId }: TransactionArgs,
    @ReasonArg() reason: string,
    @Ctx() context: MutationContext,
  ) {
    return change(context, async (command) => {
      const payment = await lockTransaction(command, { store: store.toLowerCase(), transactionId });
      return applyRefund(command, payment, { share: 1, reason, isRelayed: command.actor.kind === 'API_KEY' });
    });
  }

  @Mutation(() => PaymentView)
  @Requires('economy.grant')
  @Label('Deliver', '发放')
  @Help(
    'Gives the player the product now, even if they own it already.',
    '立即向玩家发放商品，即使玩家已经拥有该商品。',
  )
  @Action({ on: 'Payment', target: 'id', when: 'deliverable', icon: 'gift' })
  @Shows({ fields: ['waitReason'] })
  deliverPayment(
    @IdArg() id: string,
    @ProductArg() productId: string | undefined,
    @ReasonArg() _reason: string,
    @Ctx() context: MutationContext,
  ) {
    return change(context, (command) => deliverByHand(command, id, productId));
  }

  @Mutation(() => PaymentView, { description: 'Does what `recordPaymentRefund` does, by the id.' })
  @Requires('economy.grant')
  @Label('Record refund', '登记退款')
  @Help(
    'Takes back what is left of what it gave. No money moves: return that in the store.',
    '收回此充值所发放内容的剩余部分。此操作不会退钱，请在商店中退款。',
  )
  @Action({ on: 'Payment', target: 'id', when: 'refundable', danger: true, icon: 'undo-2' })
  @Shows({ fields: ['state', 'refundedShare'] })
  takeBackPayment(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() context: MutationContext) {
    return change(context, async (command) =>
      applyRefund(command, await lockPayment(command, id), { share: 1, reason }),
    );
  }

  @Mutation(() => PaymentView)
  @Requires('economy.grant')
  @Label('Reverse refund', '撤销退款')
  @Help(
    'For a dispute that was won, or a refund that was recorded by mistake. The player gets back what was taken.',
    '适用于争议胜诉或误登记退款的情况。玩家将重新获得被收回的内容。',
  )
  @Action({ on: 'Payment', target: 'id', when: 'refunded', icon: 'redo-2' })
  @Shows({ fields: ['refundedShare'] })
  reversePaymentRefund(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() context: MutationContext) {
    return change(context, async (command) => {
      const payment = await lockPayment(command, id);
      if (payment.refundedShare === 0) throw new Refusal('CONFLICT', say('paymentNotRefunded'));
      return reverseRefund(command, payment);
    });
  }
}
