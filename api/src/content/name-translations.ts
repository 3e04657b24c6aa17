import { Field, ObjectType } from 'type-graphql';
import { Help, Label, Widget } from '../graphql/directives/decorators';
import { LOCALIZED_TEXT } from './model/localized-text';

/** Lets a class name the type. Its fields are declared in SDL, where a studio adds its languages. */
@ObjectType(LOCALIZED_TEXT)
export class LocalizedText {
  @Field(() => String, { nullable: true })
  en?: string | null;

  @Field(() => String, { nullable: true })
  zh?: string | null;
}

/** For a field that gives a row's plain `name` in other languages. */
export const NameTranslations = (): PropertyDecorator => (target, key) => {
  Field(() => LocalizedText, { nullable: true })(target, key);
  Widget('translation', 'name')(target, key);
  Help('A language that is left empty shows the name.', '留空的语言将显示名称。')(target, key);
  Label('Name in other languages', '多语言名称')(target, key);
};
