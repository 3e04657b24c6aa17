import { Field, InputType, ObjectType } from 'type-graphql';
import { Constraint, Label, Widget } from '../../../graphql/directives/decorators';
import { BODY_LIMITS, MessageTranslation, TITLE_LIMITS, TRANSLATION_LIMITS } from './message-text';

/** The fields of a type, or of an input, that is written in several languages. */
@ObjectType()
@InputType('MessageFieldsInput')
export class MessageFields {
  @Field(() => String)
  @Label('Title', '标题')
  @Constraint(TITLE_LIMITS)
  title!: string;

  @Field(() => String)
  @Label('Text', '正文')
  @Widget('multiline')
  @Constraint(BODY_LIMITS)
  body!: string;

  @Field(() => [MessageTranslation], { nullable: true })
  @Label('Other languages', '其他语言')
  @Constraint(TRANSLATION_LIMITS)
  translations?: MessageTranslation[] | null;
}
