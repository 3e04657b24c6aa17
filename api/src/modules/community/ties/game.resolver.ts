import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { ActingArg, readOwn, requireVisible, type Acting } from '../acting';
import { CharacterProfile, CharacterProfileConnection, findCharacters } from '../profile';
import { acceptFriend, declineFriend, removeFriend, requestFriend } from './friends';
import { listContacts } from './list-contacts';
import { addEnemy, blockCharacter, takeBack } from './one-way';
import { ContactArgs, ContactConnection, FriendshipState } from './types';

const OtherArg = () => IdArg('otherId');

@Resolver()
export class TieResolver {
  @Query(() => CharacterProfileConnection, { description: 'The characters with this whole name, whatever its case.' })
  @Player()
  async findCharacters(
    @TextArg('name') name: string,
    @Args(() => ContactArgs) args: ContactArgs,
    @Ctx() context: Context,
  ) {
    return findCharacters(context.services.db.client, await readOwn(context, args.characterId), name, args);
  }

  @Query(() => CharacterProfile)
  @Player()
  async characterProfile(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() context: Context) {
    return requireVisible(context.services.db.client, await readOwn(context, characterId), otherId);
  }

  @Query(() => ContactConnection, { description: 'Newest first.' })
  @Player()
  friends(@Args(() => ContactArgs) args: ContactArgs, @Ctx() context: Context) {
    return listContacts(context, args, 'FRIEND');
  }

  @Query(() => ContactConnection, { description: 'Newest first.' })
  @Player()
  receivedFriendRequests(@Args(() => ContactArgs) args: ContactArgs, @Ctx() context: Context) {
    return listContacts(context, args, 'RECEIVED');
  }

  @Query(() => ContactConnection, { description: 'Newest first.' })
  @Player()
  sentFriendRequests(@Args(() => ContactArgs) args: ContactArgs, @Ctx() context: Context) {
    return listContacts(context, args, 'REQUEST');
  }

  @Query(() => ContactConnection, { description: 'Newest first.' })
  @Player()
  enemies(@Args(() => ContactArgs) args: ContactArgs, @Ctx() context: Context) {
    return listContacts(context, args, 'ENEMY');
  }

  @Query(() => ContactConnection, { description: 'Newest first.' })
  @Player()
  blockedCharacters(@Args(() => ContactArgs) args: ContactArgs, @Ctx() context: Context) {
    return listContacts(context, args, 'BLOCK');
  }

  @Mutation(() => FriendshipState, { description: 'Makes a friendship at once if the other has asked too.' })
  @Player()
  requestFriend(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => requestFriend(command, characterId, otherId));
  }

  @Mutation(() => FriendshipState)
  @Player()
  acceptFriendRequest(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => acceptFriend(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'The sender is not told. False when there was none.' })
  @Player()
  declineFriendRequest(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => declineFriend(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'False when there was none.' })
  @Player()
  cancelFriendRequest(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => takeBack(command, characterId, 'REQUEST', otherId));
  }

  @Mutation(() => Boolean, { description: 'False when there was none.' })
  @Player()
  removeFriend(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeFriend(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'The other is not told. False when already an enemy.' })
  @Player()
  addEnemy(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => addEnemy(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'False when there was none.' })
  @Player()
  removeEnemy(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => takeBack(command, characterId, 'ENEMY', otherId));
  }

  @Mutation(() => Boolean, { description: 'Ends friendship, requests and enmity. False when already blocked.' })
  @Player()
  blockCharacter(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => blockCharacter(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'False when there was none.' })
  @Player()
  unblockCharacter(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => takeBack(command, characterId, 'BLOCK', otherId));
  }
}
