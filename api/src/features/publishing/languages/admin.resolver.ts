import { Arg, Args, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { DECLARATIONS, languagesOf, readRevisions, tagOfField } from '../../../content';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { mapConnection } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { chooseLanguages, choosingDeclaration, choosingFile, declaredField } from './choose-languages';
import { describeText, findTexts, isFilled } from './find-texts';
import { GameLanguages, UntranslatedArgs, UntranslatedTextConnection } from './types';

@Resolver()
export class LanguageResolver {
  @Query(() => GameLanguages)
  @Requires('content.read')
  async gameLanguages(@Ctx() context: Context): Promise<GameLanguages> {
    const { content } = await context.content.draft();
    const { chosen, declared } = languagesOf(content.model);
    const found = await findTexts(content);
    const address = { collection: DECLARATIONS, rowId: choosingDeclaration(content.model).name };
    const missingIn = (name: string) => found.filter(({ texts }) => !isFilled(texts[name])).length;
    return {
      chosen: chosen.map((name) => ({ tag: tagOfField(name), untranslatedCount: missingIn(name) })),
      others: declared.filter((name) => !chosen.includes(name)).map(tagOfField),
      textCount: found.length,
      file: choosingFile(content.model),
      revision: (await readRevisions(context.services.db.client, [address]))(address),
    };
  }

  @Query(() => UntranslatedTextConnection, { description: "The draft's texts that lack this language." })
  @Requires('content.read')
  async untranslatedTexts(@Args(() => UntranslatedArgs) args: UntranslatedArgs, @Ctx() context: Context) {
    const { content } = await context.content.draft();
    const name = declaredField(content.model, args.language);
    if (!name) throw invalidField('language', say('mustBeDeclaredLanguage'));
    const { fallbacks } = languagesOf(content.model);
    const missing = (await findTexts(content)).filter(({ texts }) => !isFilled(texts[name]));
    const page = pageInMemory(missing, args, ({ collection, row, path }) => [collection.plural, row.id, path]);
    return mapConnection(page, (text) => describeText(text, fallbacks));
  }

  @Mutation(() => Boolean, { description: 'A change of the draft. The texts of a language that is dropped are kept.' })
  @Requires('content.declare')
  @Label('Choose languages', '选择语言')
  chooseLanguages(
    @Arg('tags', () => [String], { description: 'The main language first.' })
    @Constraint({ minItems: 1, maxItems: 40, maxLength: 35 })
    tags: string[],
    @Arg('revision', () => Int, { nullable: true }) revision: number | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => chooseLanguages(command, tags, revision).then(() => true));
  }
}
