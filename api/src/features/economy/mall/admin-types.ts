import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf, NumberRange, PageArgs, TimeRange } from '../../../graphql/connection';
import { Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { OverlayIdField } from '../../publishing/provenance';
import { PlayerPurchase } from './game-types';

@ObjectType('Purchase')
@Label('Purchase', '购买记录')
export class PurchaseView extends PlayerPurchase {
  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => Int)
  @Label('Release', '版本')
  @Widget('release')
  releaseVersion!: number;

  @Field(() => DateTime, { nullable: true })
  @Label('Refunded', '退款时间')
  refundedAt!: Date | null;
}

export const PurchaseConnection = connectionOf(PurchaseView, 'Purchase');

@InputType()
class PurchaseFilter {
  @Field(() => ID, { nullable: true })
  mallPriceId?: string | null;

  @Field(() => TimeRange, { nullable: true })
  at?: TimeRange | null;

  @Field(() => NumberRange, { nullable: true })
  releaseVersion?: NumberRange | null;

  @OverlayIdField()
  overlayId?: string | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Refunded', '已退款')
  refunded?: boolean | null;
}

@ArgsType()
export class PurchaseListArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  accountId?: string | null;

  @Field(() => PurchaseFilter, { nullable: true })
  filter?: PurchaseFilter | null;
}
