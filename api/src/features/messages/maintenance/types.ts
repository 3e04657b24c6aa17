import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { ENTRY_ZONE } from '../../../graphql/arguments';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, Help, Label, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { MessageFields } from '../../shared/translations';

/** Their ids must fit in one event. */
export const MAX_TESTERS = 150;

@InputType({ description: 'In an update, an optional field that is left out keeps its value.' })
export class MaintenanceInput extends MessageFields {
  @Field(() => DateTime, { nullable: true, description: 'Default: now. One over a minute ago is refused.' })
  @Label('Starts', '开始时间')
  startsAt?: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Ends', '结束时间')
  @Help('The game opens by itself then. Leave it empty to end it by hand.', '届时游戏自动开放。留空表示手动结束。')
  endsAt?: Date | null;

  @Field(() => String, ENTRY_ZONE)
  @Label('Entered in', '输入时区')
  timeZone?: string | null;
}

@ObjectType('MaintenanceWindow')
@Label('Maintenance', '维护')
export class MaintenanceWindowView extends MessageFields {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  @Widget('scheduledTime')
  @Label('Starts', '开始时间')
  startsAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Ends', '结束时间')
  endsAt!: Date | null;

  @Field(() => String, ENTRY_ZONE)
  @Label('Entered in', '输入时区')
  timeZone!: string | null;

  @Field(() => String)
  authorName!: string;
}

export const MaintenanceWindowConnection = connectionOf(MaintenanceWindowView, 'MaintenanceWindow');

@ObjectType()
export class MaintenanceState {
  @Field(() => MaintenanceWindowView, { nullable: true, description: 'Null while the game is open.' })
  current!: MaintenanceWindowView | null;

  @Field(() => [MaintenanceWindowView], { description: 'Earliest first.' })
  scheduled!: MaintenanceWindowView[];
}

@ObjectType()
@Label('Tester', '测试玩家')
export class MaintenanceTester {
  @Field(() => ID, { description: 'Of the account.' })
  id!: string;

  @Field(() => String, { description: "The username, or a guest's support code." })
  @Label('Player', '玩家')
  name!: string;

  @Field(() => DateTime)
  @Label('Added', '添加时间')
  addedAt!: Date;
}

export const MaintenanceTesterConnection = connectionOf(MaintenanceTester, 'MaintenanceTester');

@ObjectType()
@InputType()
export class MinimumVersionInput {
  @Field(() => String)
  @Label('Platform', '平台')
  @Help(
    'As the game sends it in X-Client-Platform, such as ios.',
    '与游戏在 X-Client-Platform 中发送的一致，例如 ios。',
  )
  @Constraint({ pattern: '^[\\w.+-]{1,40}$' })
  platform!: string;

  @Field(() => String)
  @Label('Minimum version', '最低版本')
  @Help('Numbers and dots, such as 1.4.0.', '由数字和点组成，例如 1.4.0。')
  @Constraint({ pattern: '^\\d{1,9}(\\.\\d{1,9}){0,3}$' })
  version!: string;

  @Field(() => String, { nullable: true })
  @Label('Store link', '商店链接')
  @Help('Where players get the update.', '玩家获取更新的地址。')
  @Constraint({ maxLength: 2000 })
  storeUrl?: string | null;
}

@ObjectType('MinimumVersion')
@Label('Minimum version', '最低版本')
export class MinimumVersionView extends MinimumVersionInput {
  @Field(() => ID, { description: 'The platform.' })
  id!: string;
}

export const MinimumVersionConnection = connectionOf(MinimumVersionView, 'MinimumVersion');
