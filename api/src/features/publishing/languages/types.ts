import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf, PageArgs } from '../../../graphql/connection';

@ObjectType()
class GameLanguage {
  @Field(() => String, { description: 'Such as ja or zh-TW.' })
  tag!: string;

  @Field(() => Int)
  untranslatedCount!: number;
}

@ObjectType({ description: 'As they are in the draft.' })
export class GameLanguages {
  @Field(() => [GameLanguage], { description: 'The main one first.' })
  chosen!: GameLanguage[];

  @Field(() => [String], { description: 'The tags of those that are declared and not chosen.' })
  others!: string[];

  @Field(() => Int, { description: 'How many texts are written in some language.' })
  textCount!: number;

  @Field(() => String, { nullable: true, description: 'The file of CONTENT_DIR that chooses them, if one does.' })
  file!: string | null;

  @Field(() => Int)
  revision!: number;
}

@ObjectType()
class UntranslatedText {
  @Field(() => String)
  collection!: string;

  @Field(() => ID)
  rowId!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String)
  path!: string;

  @Field(() => String, { description: 'What readers of the language get instead.' })
  text!: string;
}

export const UntranslatedTextConnection = connectionOf(UntranslatedText, 'UntranslatedText');

@ArgsType()
export class UntranslatedArgs extends PageArgs {
  @Field(() => String)
  language!: string;
}
