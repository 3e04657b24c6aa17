import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, IntArg, ReasonArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { SheetEditInput } from './admin-types';
import { editSheet, previewSheet } from './staff-edit';
import { CharacterSheet } from './types';

@Resolver()
export class SheetResolver {
  @Query(() => CharacterSheet, {
    description: 'Under what its player is served. With `input`, as that edit would leave it.',
  })
  @Requires('players.read')
  characterSheet(
    @IdArg('characterId') id: string,
    @Arg('input', () => SheetEditInput, { nullable: true }) input: SheetEditInput | null | undefined,
    @Ctx() context: Context,
  ) {
    return previewSheet(context, id, input ?? {});
  }

  @Mutation(() => CharacterSheet, { description: 'Costs the player nothing. A piece that is replaced is gone.' })
  @Requires('characters.write')
  @Label('Edit equipment and growth', '编辑装备与养成')
  editCharacterSheet(
    @IdArg('characterId') id: string,
    @IntArg('revision') revision: number,
    @Arg('input', () => SheetEditInput) input: SheetEditInput,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => editSheet(command, id, revision, input));
  }
}
