import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Character } from '../../../core/database';
import type { Json } from '../../../core/json';
import { IdArg, IntArg, ReasonArg, stack } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, KeepsDigits, Label, Requires } from '../../../graphql/directives/decorators';
import { DateTime, JsonScalar } from '../../../graphql/scalars';
import { CharacterSaveConnection, CharacterView, UpdateCharacterInput } from './admin-types';
import { deleteCharacter, restorableUntil, restoreCharacter } from './deletion';
import { editSave, restoreSave } from './edit-save';
import { findSaveData, listSaves } from './save-history';
import { updateCharacter } from './staff-edit';

const onCharacter = { on: 'Character', target: 'id' };
function NewNameArg() {
  return stack(
    Arg('name', () => String, { nullable: true }),
    Label('Name', '名称'),
    Help('Change it if another character has taken it.', '如果名称已被其他角色使用，请修改。'),
  );
}

@Resolver(() => CharacterView)
export class CharacterResolver {
  @Query(() => CharacterView, { nullable: true, description: 'Also one that is deleted.' })
  @Requires('players.read')
  character(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.character.findUnique({ where: { id } });
  }

  @FieldResolver(() => DateTime, { nullable: true })
  @Label('Restorable until', '可恢复至')
  restorableUntil(@Root() character: Character) {
    return restorableUntil(character);
  }

  @Query(() => CharacterSaveConnection, { description: 'Newest first; the first is the current save.' })
  @Requires('players.read')
  characterSaves(@IdArg('characterId') id: string, @Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return listSaves(services.db.client, id, page);
  }

  @Query(() => JsonScalar, { nullable: true, description: 'The data of one save in the history.' })
  @Requires('players.read')
  characterSaveData(
    @IdArg('characterId') id: string,
    @IntArg('revision') revision: number,
    @Ctx() { services }: Context,
  ) {
    return findSaveData(services.db.client, id, revision);
  }

  @Mutation(() => CharacterView)
  @Requires('characters.write')
  @Label('Edit character', '编辑角色')
  @Action({ ...onCharacter, when: '!deletedAt', prefill: true, icon: 'pencil' })
  updateCharacter(
    @IdArg() id: string,
    @IntArg('revision') revision: number,
    @Arg('input', () => UpdateCharacterInput) input: UpdateCharacterInput,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => updateCharacter(command, id, revision, input));
  }

  @Mutation(() => CharacterView)
  @Requires('characters.write')
  @Label('Edit save', '编辑存档')
  editCharacterSave(
    @IdArg() id: string,
    @IntArg('revision') revision: number,
    @Arg('data', () => JsonScalar) @KeepsDigits() data: Json,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => editSave(command, id, revision, data));
  }

  @Mutation(() => CharacterView)
  @Requires('characters.write')
  @Label('Restore save', '恢复存档')
  restoreCharacterSave(
    @IdArg() id: string,
    @IntArg('revision') revision: number,
    @IntArg('saveRevision') saveRevision: number,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => restoreSave(command, id, revision, saveRevision));
  }

  @Mutation(() => CharacterView)
  @Requires('characters.write')
  @Label('Delete character', '删除角色')
  @Help('It can be restored for 30 days, and is then gone for good.', '30 天内可以恢复，之后将永久删除。')
  @Action({ ...onCharacter, when: '!deletedAt', bulk: true, danger: true, icon: 'trash-2' })
  deleteCharacter(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => deleteCharacter(command, services, id));
  }

  @Mutation(() => CharacterView)
  @Requires('characters.write')
  @Label('Restore character', '恢复角色')
  @Action({ ...onCharacter, when: 'deletedAt', prefill: true, icon: 'undo-2' })
  restoreCharacter(
    @IdArg() id: string,
    @NewNameArg() name: string | undefined,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => restoreCharacter(command, id, name));
  }
}
