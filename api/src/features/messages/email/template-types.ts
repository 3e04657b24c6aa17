import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, Help, Label, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

export const MAX_SUBJECT = 200;
export const MAX_BODY = 20_000;

export const BodyHelp = () =>
  Help(
    'Plain text. A blank line starts a paragraph, and a variable such as {{name}} must be filled in before sending.',
    '纯文本，空行表示分段。{{name}} 这样的变量须在发送前填写。',
  );

@ObjectType('EmailTemplate')
@Label('Email template', '电子邮件模板')
export class EmailTemplateView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => String)
  @Label('Subject', '主题')
  subject!: string;

  @Field(() => String)
  @Label('Body', '正文')
  @Widget('multiline')
  body!: string;

  @Field(() => [String], { description: 'Those that the subject and the body use. Each is required.' })
  @Label('Variables', '变量')
  variables!: string[];

  @Field(() => Int)
  @Label('Revision', '修订号')
  revision!: number;

  @Field(() => String)
  @Label('Changed by', '修改人')
  updatedBy!: string;

  @Field(() => DateTime)
  @Label('Changed', '修改时间')
  updatedAt!: Date;
}

export const EmailTemplateConnection = connectionOf(EmailTemplateView, 'EmailTemplate');

@InputType()
export class EmailTemplateInput {
  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ minLength: 1, maxLength: 64 })
  name!: string;

  @Field(() => String)
  @Label('Subject', '主题')
  @Constraint({ minLength: 1, maxLength: MAX_SUBJECT })
  subject!: string;

  @Field(() => String)
  @Label('Body', '正文')
  @BodyHelp()
  @Widget('emailBody')
  @Constraint({ minLength: 1, maxLength: MAX_BODY })
  body!: string;
}
