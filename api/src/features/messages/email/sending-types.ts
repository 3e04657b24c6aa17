import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Constraint, Help, Label, Reference, Requires, Widget } from '../../../graphql/directives/decorators';
import { BodyHelp, MAX_BODY, MAX_SUBJECT } from './template-types';

@InputType()
class EmailVariableInput {
  @Field(() => String)
  @Constraint({ maxLength: 40 })
  name!: string;

  @Field(() => String)
  @Constraint({ maxLength: 2000 })
  value!: string;
}

@InputType({ description: 'A template, or else a subject and a body.' })
export class EmailContentInput {
  @Field(() => ID, { nullable: true })
  @Label('Template', '模板')
  @Reference('EmailTemplate')
  templateId?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Subject', '主题')
  @Constraint({ maxLength: MAX_SUBJECT })
  subject?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Body', '正文')
  @BodyHelp()
  @Widget('multiline')
  @Constraint({ maxLength: MAX_BODY })
  body?: string | null;

  @Field(() => [EmailVariableInput], { nullable: true })
  @Label('Variables', '变量')
  @Constraint({ maxItems: 100 })
  variables?: EmailVariableInput[] | null;
}

@InputType({ description: 'Goes to either `player` or `address`.' })
export class SendEmailInput extends EmailContentInput {
  @Field(() => String, { nullable: true })
  @Label('Player', '玩家')
  @Help(
    'A username, support code or account ID. The email goes to the address on the account.',
    '用户名、客服码或账号 ID。邮件将发往该账号的邮箱。',
  )
  @Constraint({ maxLength: 300 })
  player?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Email address', '邮箱地址')
  @Requires('personal.read')
  @Constraint({ maxLength: 300 })
  address?: string | null;
}

@ObjectType()
export class EmailPreview {
  @Field(() => String)
  subject!: string;

  @Field(() => String)
  text!: string;

  @Field(() => String)
  html!: string;

  @Field(() => [String])
  variables!: string[];

  @Field(() => [String])
  missingVariables!: string[];
}

@ObjectType()
export class EmailSetup {
  @Field(() => Boolean, { description: 'SMTP_URL is set.' })
  configured!: boolean;

  @Field(() => String)
  from!: string;
}
