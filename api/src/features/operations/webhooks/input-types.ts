import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { NoticeKind, WebhookDeliveryState } from '../../../core/database';
import { PageArgs } from '../../../graphql/connection';
import { Constraint, Help, Label, Secret, Widget } from '../../../graphql/directives/decorators';

const MAX_URL_LENGTH = 2000;

@InputType()
class WebhookInput {
  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ minLength: 1, maxLength: 64 })
  name!: string;
}

@InputType()
export class CreateWebhookInput extends WebhookInput {
  @Field(() => String)
  @Label('Address', '地址')
  @Help(
    'The webhook URL from Slack or Discord, or your own. It is not shown again.',
    '来自 Slack、Discord 或自有服务的 Webhook URL。保存后不再显示。',
  )
  @Constraint({ minLength: 1, maxLength: MAX_URL_LENGTH })
  @Secret()
  url!: string;

  @Field(() => [NoticeKind], { defaultValue: Object.values(NoticeKind) })
  @Label('Notices', '通知类型')
  @Widget('choices')
  @Constraint({ minItems: 1, maxItems: 20 })
  kinds!: NoticeKind[];
}

@InputType()
export class UpdateWebhookInput extends WebhookInput {
  @Field(() => String, { nullable: true })
  @Label('New address', '新地址')
  @Help('Leave it empty to keep the present one.', '留空则保持当前地址。')
  @Constraint({ maxLength: MAX_URL_LENGTH })
  @Secret()
  url?: string | null;

  @Field(() => [NoticeKind])
  @Label('Notices', '通知类型')
  @Widget('choices')
  @Constraint({ minItems: 1, maxItems: 20 })
  kinds!: NoticeKind[];

  @Field(() => Boolean)
  @Label('On', '启用')
  @Help('While it is off it gets no new notices.', '停用期间不会收到新通知。')
  enabled!: boolean;
}

@ArgsType()
export class WebhookDeliveryArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  webhookId?: string | null;

  @Field(() => WebhookDeliveryState, { nullable: true })
  state?: WebhookDeliveryState | null;
}
