import { Field, ID, Int, ObjectType } from 'type-graphql';
import { PaymentState } from '../../../../core/database';
import { connectionOf } from '../../../../graphql/connection';
import { declareEnum, Label, Reference, Widget } from '../../../../graphql/directives/decorators';
import { DateTime } from '../../../../graphql/scalars';
import { Reward } from '../../../economy/rewards';
import { amountOf } from '../money';
import { asReward } from '../records/give';
import type { Payment } from '../records/stored-payment';

declareEnum('PaymentState', PaymentState, {
  PAID: ['Delivered', '已到账'],
  MAILED: ['In the mail', '邮件待领取'],
  WAITING: ['Waiting', '待处理'],
  REFUNDED: ['Refunded', '已退款'],
});

@ObjectType('Payment', { description: 'A purchase with real money.' })
export class PlayerPayment {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;

  @Field(() => String, { description: "`apple`, `google`, or the name that the studio's server gave." })
  @Label('Store', '商店')
  @Widget('store')
  store!: string;

  @Field(() => ID)
  @Label('Transaction', '交易号')
  transactionId!: string;

  @Field(() => ID, { nullable: true, description: "Null while no product has the store's id." })
  @Label('Product', '商品')
  @Reference('Product')
  @Widget('servedSubject')
  productId!: string | null;

  @Field(() => Int)
  @Label('Quantity', '数量')
  quantity!: number;

  @Field(() => String, {
    nullable: true,
    description: 'An exact decimal for the whole quantity, once the store has told it.',
  })
  @Label('Amount', '金额')
  @Widget('money')
  amount!: string | null;

  @Field(() => String, { nullable: true, description: 'Such as USD.' })
  @Label('Currency', '币种')
  currency!: string | null;

  @Field(() => Boolean, { description: 'A test purchase, for which no money moved.' })
  @Label('Sandbox', '沙盒')
  sandbox!: boolean;

  @Field(() => PaymentState)
  @Label('State', '状态')
  @Widget('paymentState')
  state!: PaymentState;

  @Field(() => Reward, { description: 'What has reached the player, without what waits in their mail.' })
  @Label('Received', '已获得')
  @Widget('reward')
  received!: Reward;

  @Field(() => DateTime, { nullable: true, description: 'Set by a partial refund too.' })
  @Label('Refunded', '退款时间')
  refundedAt!: Date | null;
}

export const PlayerPaymentConnection = connectionOf(PlayerPayment, 'Payment');

export function toPlayerPayment(payment: Payment): Readonly<PlayerPayment> {
  const { id, at, store, transactionId, productId, quantity, currency, sandbox, state, refundedAt } = payment;
  const given = { amount: amountOf(payment), received: asReward(payment.received) };
  return { id, at, store, transactionId, productId, quantity, currency, sandbox, state, refundedAt, ...given };
}
