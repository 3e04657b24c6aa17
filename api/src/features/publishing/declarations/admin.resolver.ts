import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { DECLARATION_LIMITS, type DeclarationChange } from '../../../content';
import { stack, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires } from '../../../graphql/directives/decorators';
import { changeDeclarations, checkDeclarations } from './change-declarations';
import { listDeclarations } from './list-declarations';
import {
  ANY_SDL,
  DeclarationCheck,
  DeclarationInput,
  DeclarationLimits,
  DeclarationView,
  DeletedDeclaration,
  REVISION,
} from './types';

const NameArg = () => stack(TextArg('name'), Label('Name', '名称'));
const SdlArg = () => stack(TextArg('sdl'), Constraint(ANY_SDL));
const RevisionArg = () => Arg('revision', () => Int, REVISION);
const DeclarationsArg = () =>
  stack(
    Arg('declarations', () => [DeclarationInput]),
    Constraint({ minItems: 1, maxItems: DECLARATION_LIMITS.declarations }),
  );

const toChange = ({ name, sdl = null, revision }: DeclarationInput): DeclarationChange => ({ name, sdl, revision });

@Resolver()
export class DeclarationResolver {
  @Query(() => [DeclarationView], { description: "The console's by name, then the files of CONTENT_DIR." })
  @Requires('content.read')
  async declarations(@Ctx() { services, content }: Context) {
    return listDeclarations(services.db.client, await content.draft());
  }

  @Query(() => DeclarationLimits)
  @Requires('content.read')
  declarationLimits() {
    return DECLARATION_LIMITS;
  }

  @Query(() => DeclarationCheck, { description: 'What would stand against saving these. It changes nothing.' })
  @Requires('content.declare')
  checkDeclarations(@DeclarationsArg() declarations: DeclarationInput[], @Ctx() context: Context) {
    return checkDeclarations(context, declarations.map(toChange));
  }

  @Mutation(() => DeclarationView, {
    description: 'A change of the draft: the admin API has its tables at once, and the game API after a publish.',
  })
  @Requires('content.declare')
  @Label('Save a declaration', '保存表声明')
  async saveDeclaration(
    @NameArg() name: string,
    @SdlArg() sdl: string,
    @RevisionArg() revision: number | null,
    @Ctx() context: MutationContext,
  ) {
    return (await changeDeclarations(context, [{ name, sdl, revision }]))[0];
  }

  @Mutation(() => [DeclarationView], { description: 'All or none, so that they may refer to each other.' })
  @Requires('content.declare')
  @Label('Save declarations', '批量保存表声明')
  saveDeclarations(@DeclarationsArg() declarations: DeclarationInput[], @Ctx() context: MutationContext) {
    return changeDeclarations(context, declarations.map(toChange));
  }

  @Mutation(() => DeletedDeclaration, {
    description: 'If its tables have rows, the answer is CONFLICT with `rowCount`, unless `withRows` deletes them too.',
  })
  @Requires('content.declare')
  @Label('Delete a declaration', '删除表声明')
  async deleteDeclaration(
    @NameArg() name: string,
    @RevisionArg() revision: number | null,
    @Arg('withRows', () => Boolean, { nullable: true }) withRows: boolean | null,
    @Ctx() context: MutationContext,
  ) {
    await changeDeclarations(context, [{ name, sdl: null, revision, withRows }]);
    return { name };
  }
}
