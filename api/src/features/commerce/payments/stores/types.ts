import { Field, ID, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../../graphql/connection';
import { declareEnum, Label } from '../../../../graphql/directives/decorators';
import { DateTime } from '../../../../graphql/scalars';

export const PaymentStore = { APPLE: 'APPLE', GOOGLE: 'GOOGLE' } as const;
export type PaymentStore = keyof typeof PaymentStore;
declareEnum('PaymentStore', PaymentStore, {
  APPLE: ['App Store', 'App Store'],
  GOOGLE: ['Google Play', 'Google Play'],
});

@ObjectType({ description: 'How this server is set up for a store that it checks itself.' })
export class PaymentStoreSetup {
  @Field(() => PaymentStore)
  store!: PaymentStore;

  @Field(() => String, { nullable: true, description: 'The bundle id or package name. Null while the store is off.' })
  app!: string | null;

  @Field(() => [String], { description: 'Those that switch it on or, for the App Store, add its key.' })
  missingSettings!: readonly string[];

  @Field(() => String, { nullable: true, description: 'Where the store is to send its notifications.' })
  notificationUrl!: string | null;

  @Field(() => DateTime, { nullable: true, description: "When the store's list of refunds was last read to its end." })
  checkedAt!: Date | null;
}

@ObjectType('ReviewVersion')
@Label('Version in review', '审核中的版本')
export class ReviewVersionView {
  @Field(() => ID)
  id!: string;

  @Field(() => PaymentStore)
  @Label('Store', '商店')
  store!: PaymentStore;

  @Field(() => String)
  @Label('Version', '版本号')
  version!: string;

  @Field(() => DateTime)
  @Label('Added', '添加时间')
  addedAt!: Date;
}

export const ReviewVersionConnection = connectionOf(ReviewVersionView, 'ReviewVersion');
