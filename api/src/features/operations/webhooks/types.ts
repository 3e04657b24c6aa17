import { Field, ID, Int, ObjectType } from 'type-graphql';
import { NoticeKind, WebhookDeliveryState, WebhookFailure } from '../../../core/database';
import { connectionOf } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Secret, Widget, type Translated } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

declareEnum('NoticeKind', NoticeKind, {
  PUBLISH: ['Publish', '发布'],
  ROLLBACK: ['Rollback', '回滚'],
  APPROVAL_REQUEST: ['Approval request', '审批请求'],
  JOB_FAILED: ['Failed job', '任务失败'],
  PAYMENT_WAITING: ['Payment that waits', '充值待处理'],
  PAYMENT_REFUNDED: ['Refunded payment', '充值退款'],
});

declareEnum('WebhookDeliveryState', WebhookDeliveryState, {
  QUEUED: ['Queued', '排队中'],
  SENDING: ['Sending', '发送中'],
  RETRYING: ['Will retry', '等待重试'],
  DELIVERED: ['Delivered', '已送达'],
  FAILED: ['Failed', '失败'],
  CANCELLED: ['Cancelled', '已取消'],
});

export const FAILURE_LABELS: Record<WebhookFailure, Translated> = {
  REFUSED: ['Refused', '被拒绝'],
  REDIRECTED: ['Redirected', '被重定向'],
  TIMED_OUT: ['Timed out', '超时'],
  UNREACHABLE: ['Unreachable', '无法连接'],
  INTERRUPTED: ['Interrupted', '发送被中断'],
};
declareEnum('WebhookFailure', WebhookFailure, FAILURE_LABELS);

@ObjectType('Webhook', { description: 'Its address and its secret cannot be read back.' })
@Label('Webhook', 'Webhook')
export class WebhookView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => [NoticeKind])
  @Label('Notices', '通知类型')
  @Widget('choices')
  kinds!: NoticeKind[];

  @Field(() => Boolean)
  @Label('On', '已启用')
  enabled!: boolean;

  @Field(() => WebhookDeliveryState, { nullable: true })
  @Label('Last delivery', '最近投递')
  @Widget('workState')
  lastState?: WebhookDeliveryState | null;

  @Field(() => DateTime)
  @Label('Created', '创建时间')
  createdAt!: Date;
}

export const WebhookConnection = connectionOf(WebhookView, 'Webhook');

@ObjectType()
export class WebhookWithSecret {
  @Field(() => WebhookView)
  webhook!: WebhookView;

  @Field(() => String, { description: 'Verifies the webhook-signature header. Slack and Discord do not need it.' })
  @Label('Signing secret (Slack and Discord do not need it)', '签名密钥（Slack 和 Discord 无需使用）')
  @Secret()
  secret!: string;
}

@ObjectType('WebhookDelivery')
@Label('Webhook delivery', 'Webhook 投递')
export class WebhookDeliveryView {
  @Field(() => ID, { description: 'Sent as the webhook-id header.' })
  id!: string;

  @Field(() => String)
  @Label('Notice', '通知')
  text!: string;

  @Field(() => ID)
  @Label('Webhook', 'Webhook')
  @Reference('Webhook')
  webhookId!: string;

  @Field(() => NoticeKind, { nullable: true, description: 'Null for a test.' })
  @Label('Kind', '类型')
  kind!: NoticeKind | null;

  @Field(() => WebhookDeliveryState)
  @Label('State', '状态')
  @Widget('workState')
  state!: WebhookDeliveryState;

  @Field(() => Int)
  @Label('Tries', '尝试次数')
  tries!: number;

  @Field(() => WebhookFailure, { nullable: true })
  @Label('Reason for failure', '失败原因')
  failure!: WebhookFailure | null;

  @Field(() => Int, { nullable: true })
  @Label('HTTP status', 'HTTP 状态码')
  status!: number | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Next try', '下次尝试')
  nextTryAt!: Date | null;

  @Field(() => DateTime)
  @Label('Time', '时间')
  createdAt!: Date;

  @Field(() => Boolean)
  @Label('Can be retried', '可重试')
  retryable!: boolean;

  @Field(() => Boolean)
  @Label('Can be cancelled', '可取消')
  cancellable!: boolean;
}

export const WebhookDeliveryConnection = connectionOf(WebhookDeliveryView, 'WebhookDelivery');
