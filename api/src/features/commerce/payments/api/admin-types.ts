import { ArgsType, Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PaymentState, PaymentWaitReason } from '../../../../core/database';
import { connectionOf, PageArgs, TimeRange } from '../../../../graphql/connection';
import { Constraint, declareEnum, Help, Label, Reference, Widget } from '../../../../graphql/directives/decorators';
import { DateTime } from '../../../../graphql/scalars';
import { Reward } from '../../../economy/rewards';
import {
  OverlayIdField,
  OVERLAYS_OF_RECORD,
  ServedOverlay,
  ShowsOverlays,
  SUBJECT_NAME,
} from '../../../publishing/provenance';
import { DECIMAL } from '../money';
import { PlayerPayment } from './game-types';

declareEnum('PaymentWaitReason', PaymentWaitReason, {
  UNKNOWN_PRODUCT: ['The product is not published', '商品未发布'],
  ALREADY_OWNED: ['The player owns it already', '玩家已拥有该商品'],
  OVER_CEILING: ["Over its recorder's ceiling", '超出登记者的发放上限'],
  RULE_FAILED: ["The studio's rule failed", '工作室的规则运行失败'],
  NO_PLAYER: ['No player to give it to', '没有可发放的玩家'],
});

@ObjectType('Payment')
@Label('Payment', '充值记录')
export class PaymentView extends PlayerPayment {
  @Field(() => ID, { nullable: true, description: 'Null for a refund whose payment no player has sent.' })
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Character', '角色')
  @Reference('Character')
  characterId!: string | null;

  @Field(() => String, { description: 'The one that was given, or else the transaction.' })
  @Label('Order number', '订单号')
  orderId!: string;

  @Field(() => String, { nullable: true })
  @Label("The store's product id", '商店中的商品 ID')
  storeProductId!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Bought in the store', '商店购买时间')
  purchasedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Delivered', '发放时间')
  deliveredAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Acknowledged to Google Play', '向 Google Play 确认的时间')
  acknowledgedAt!: Date | null;

  @Field(() => Int, { nullable: true })
  @Label('Release', '版本')
  @Widget('release')
  releaseVersion!: number | null;

  @Field(() => [ServedOverlay], OVERLAYS_OF_RECORD)
  @ShowsOverlays()
  overlays!: () => Promise<ServedOverlay[]>;

  @Field(() => String, SUBJECT_NAME)
  @Label('Name of the product', '商品名称')
  subjectName!: () => Promise<string | null>;

  @Field(() => PaymentWaitReason, { nullable: true })
  @Label('Waits because', '等待原因')
  waitReason!: PaymentWaitReason | null;

  @Field(() => String, { nullable: true })
  @Label("The rule's failure", '规则的错误')
  ruleFailure!: string | null;

  @Field(() => Float, { description: 'From 0 to 1.' })
  @Label('Refunded share', '退款比例')
  refundedShare!: number;

  @Field(() => String, { nullable: true })
  @Label('Refunded amount', '退款金额')
  @Widget('money')
  refundedAmount!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Reason for the refund', '退款原因')
  @Widget('refundReason')
  refundReason!: string | null;

  @Field(() => Reward, { nullable: true })
  @Label('Taken back', '已收回')
  @Widget('reward')
  takenBack!: Reward | null;

  @Field(() => Reward, { nullable: true })
  @Label('Shortfall', '未能收回')
  @Help('What the player no longer had at the refund.', '退款时玩家已不再持有的部分。')
  @Widget('reward')
  shortfall!: Reward | null;

  @Field(() => Boolean)
  @Label('Can be delivered', '可发放')
  deliverable!: boolean;

  @Field(() => Boolean)
  @Label('Can be refunded', '可退款')
  refundable!: boolean;

  @Field(() => Boolean)
  @Label('Has a refund', '有退款')
  refunded!: boolean;
}

export const PaymentConnection = connectionOf(PaymentView, 'Payment');

@InputType()
class PaymentFilter {
  @Field(() => PaymentState, { nullable: true })
  state?: PaymentState | null;

  @Field(() => ID, { nullable: true })
  productId?: string | null;

  @Field(() => String, { nullable: true })
  store?: string | null;

  @Field(() => Boolean, { nullable: true })
  sandbox?: boolean | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Has a shortfall', '有未能收回的部分')
  hasShortfall?: boolean | null;

  @Field(() => TimeRange, { nullable: true })
  at?: TimeRange | null;

  @OverlayIdField()
  overlayId?: string | null;
}

@ArgsType()
export class PaymentListArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  accountId?: string | null;

  @Field(() => String, { nullable: true, description: 'An order number or a transaction, whole or in part.' })
  @Constraint({ maxLength: 255 })
  search?: string | null;

  @Field(() => PaymentFilter, { nullable: true })
  filter?: PaymentFilter | null;
}

const VISIBLE_ASCII = '^[!-~]{1,255}$';

@ArgsType()
export class TransactionArgs {
  @Field(() => String, { description: 'Any short name, such as `steam` or `web`. Its case is ignored.' })
  @Label('Store', '商店')
  @Constraint({ pattern: '^[\\w.-]{1,40}$' })
  store!: string;

  @Field(() => ID)
  @Label('Transaction', '交易号')
  @Constraint({ pattern: VISIBLE_ASCII })
  transactionId!: string;
}

@ArgsType()
export class RecordPaymentArgs extends TransactionArgs {
  @Field(() => ID)
  accountId!: string;

  @Field(() => ID, { nullable: true, description: 'When the reward needs one that is in doubt, it goes by mail.' })
  characterId?: string | null;

  @Field(() => ID, { description: 'The payment waits until a product with this id is published.' })
  @Label('Product', '商品')
  @Constraint({ minLength: 1, maxLength: 255 })
  productId!: string;

  @Field(() => Int, { defaultValue: 1 })
  @Label('Quantity', '数量')
  @Constraint({ min: 1, max: 9999 })
  quantity!: number;

  @Field(() => String, { description: 'A decimal with a point, such as "4.99", for the whole quantity.' })
  @Label('Amount', '金额')
  @Constraint({ pattern: DECIMAL })
  amount!: string;

  @Field(() => String, { description: 'Three letters of ISO 4217.' })
  @Label('Currency', '币种')
  @Constraint({ pattern: '^[A-Za-z]{3}$' })
  currency!: string;

  @Field(() => Boolean, { defaultValue: false, description: 'It is delivered, but is no revenue.' })
  @Label('Sandbox', '沙盒')
  sandbox!: boolean;

  @Field(() => String, { nullable: true, description: "The number on the player's receipt, if that is another." })
  @Label('Order number', '订单号')
  @Constraint({ pattern: VISIBLE_ASCII })
  orderId?: string | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'The product is given as the player was served it then. Default: now.',
  })
  @Label('Bought', '购买时间')
  purchasedAt?: Date | null;
}
