import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { PlayerAccount } from '../accounts';
import { createCharacter, selectCharacter } from './create-character';
import { deleteOwnCharacter } from './deletion';
import { listCharacters, requireCharacter } from './find-character';
import { CreateCharacterInput, PlayerCharacter, SaveArgs } from './game-types';
import { saveCharacter } from './save-character';

@Resolver(() => PlayerAccount)
export class OwnCharacterResolver {
  @FieldResolver(() => [PlayerCharacter], { description: 'Oldest first.' })
  characters(@Root() account: PlayerAccount, @Ctx() { services }: Context) {
    return listCharacters(services.db.client, account.id);
  }

  @Query(() => PlayerCharacter)
  @Player()
  character(@IdArg() id: string, @Ctx() { services, actor }: Context) {
    return requireCharacter(services.db.client, actor.id, id);
  }

  @Mutation(() => PlayerCharacter, { description: 'It becomes the selected one when none is.' })
  @Player()
  createCharacter(
    @Arg('input', () => CreateCharacterInput) input: CreateCharacterInput,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => createCharacter(command, input));
  }

  @Mutation(() => PlayerCharacter)
  @Player()
  selectCharacter(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => selectCharacter(command, id));
  }

  @Mutation(() => PlayerCharacter, { description: 'Repeating the last save succeeds and changes nothing.' })
  @Player()
  saveCharacter(@Args(() => SaveArgs) save: SaveArgs, @Ctx() { run }: MutationContext) {
    return run((command) => saveCharacter(command, save));
  }

  @Mutation(() => PlayerCharacter, { description: 'Support can restore it for 30 days.' })
  @Player()
  deleteCharacter(@IdArg() id: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => deleteOwnCharacter(command, services, id));
  }
}
