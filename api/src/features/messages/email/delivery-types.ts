import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { EmailFailure, EmailState } from '../../../core/database';
import type { Message } from '../../../core/messages';
import { connectionOf, SearchArgs, TimeRange } from '../../../graphql/connection';
import {
  declareEnum,
  Label,
  Reference,
  Requires,
  Widget,
  type Translated,
} from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';

declareEnum('EmailState', EmailState, {
  QUEUED: ['Queued', '排队中'],
  SENDING: ['Sending', '发送中'],
  RETRYING: ['Will retry', '等待重试'],
  SENT: ['Sent', '已发送'],
  FAILED: ['Failed', '失败'],
  CANCELLED: ['Cancelled', '已取消'],
});

export const FAILURE_LABELS: Record<EmailFailure, Translated> = {
  RECIPIENT_REFUSED: ['Address refused', '收件地址被拒'],
  MESSAGE_REFUSED: ['Message refused', '邮件被拒收'],
  SENDER_REFUSED: ['Sender refused', '发件人被拒'],
  LOGIN_FAILED: ['SMTP login failed', 'SMTP 登录失败'],
  DEFERRED: ['Server said to wait', '服务器要求稍后再试'],
  TIMED_OUT: ['Server timed out', '服务器超时'],
  UNREACHABLE: ['Server unreachable', '无法连接服务器'],
  INTERRUPTED: ['Interrupted', '发送被中断'],
};
declareEnum('EmailFailure', EmailFailure, FAILURE_LABELS);

@ObjectType('EmailDelivery', { description: 'Without personal.read, addresses in its text are hidden.' })
@Label('Email', '电子邮件')
export class EmailDeliveryView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Subject', '主题')
  subject!: string;

  @Field(() => ID, { nullable: true })
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Address', '收件地址')
  @Requires('personal.read')
  address!: string | null;

  @Field(() => EmailState)
  @Label('State', '状态')
  @Widget('workState')
  state!: EmailState;

  @Field(() => Int)
  @Label('Tries', '尝试次数')
  tries!: number;

  @Field(() => DateTime, { nullable: true })
  @Label('Next try', '下次尝试')
  nextTryAt!: Date | null;

  @Field(() => EmailFailure, { nullable: true })
  @Label('Reason for failure', '失败原因')
  failure!: EmailFailure | null;

  @SpokenField(() => String, {
    nullable: true,
    description: "With the server's own words, which often quote the address.",
  })
  @Label('Failure details', '失败详情')
  @Requires('personal.read')
  failureDetail!: Message | null;

  @Field(() => String)
  @Label('Body', '正文')
  @Widget('multiline')
  body!: string;

  @Field(() => String, { nullable: true })
  @Label('Template', '模板')
  templateName!: string | null;

  @Field(() => String)
  @Label('Written by', '撰写人')
  senderName!: string;

  @Field(() => DateTime)
  @Label('Written', '撰写时间')
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When the mail server accepted it.' })
  @Label('Sent', '发送时间')
  sentAt!: Date | null;

  @Field(() => String)
  @Label('Message-ID', 'Message-ID')
  @Widget('code')
  messageId!: string;

  @Field(() => Boolean)
  @Label('Can be redelivered', '可重新投递')
  redeliverable!: boolean;

  @Field(() => Boolean)
  @Label('Can be cancelled', '可取消')
  cancellable!: boolean;

  @Field(() => Boolean)
  @Label('Can be sent again', '可再发一份')
  repeatable!: boolean;
}

export const EmailDeliveryConnection = connectionOf(EmailDeliveryView, 'EmailDelivery');

@InputType()
class EmailDeliveryFilter {
  @Field(() => EmailState, { nullable: true })
  state?: EmailState | null;

  @Field(() => TimeRange, { nullable: true })
  createdAt?: TimeRange | null;
}

@ArgsType()
export class EmailDeliveryListArgs extends SearchArgs {
  @Field(() => ID, { nullable: true })
  accountId?: string | null;

  @Field(() => EmailDeliveryFilter, { nullable: true })
  filter?: EmailDeliveryFilter | null;
}
