import { Ctx, FieldResolver, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { Audience } from '../../../features/players/connections';
import { ActingArg, CharacterProfile, readOwn, type Acting } from '../../community';
import { acceptInvitation, declineInvitation, inviteToParty } from './invitations';
import { disband, handOver, leaveParty, removeMember } from './membership';
import type { Roster } from './roster';
import { readStatus, subscribe } from './status';
import { PartyStatus, PartyView } from './types';

const OtherArg = () => IdArg('otherId');

@Resolver(() => PartyView)
export class PartyResolver {
  @FieldResolver(() => [CharacterProfile], { description: 'Earliest first.' })
  async members(@Root() { memberIds }: Roster, @Ctx() { services }: Context) {
    const members = await services.db.client.character.findMany({ where: { id: { in: memberIds } } });
    return members.toSorted((a, b) => memberIds.indexOf(a.id) - memberIds.indexOf(b.id));
  }

  @Query(() => PartyStatus)
  @Player()
  async partyStatus(@ActingArg() characterId: Acting, @Ctx() context: Context) {
    return readStatus(context.services, (await readOwn(context, characterId)).id);
  }

  @Subscription(() => PartyStatus, { name: 'partyStatus', subscribe, description: 'At once, and after each change.' })
  @Player()
  watchParty(@ActingArg() _characterId: Acting, @Root() emitted: [string] | undefined, @Ctx() { services }: Context) {
    return readStatus(services, Audience.itemOf(emitted));
  }

  @Mutation(() => PartyView, { description: 'Creates a party for a character that has none. Only its leader invites.' })
  @Player()
  inviteToParty(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => inviteToParty(command, characterId, otherId));
  }

  @Mutation(() => PartyView, { description: '`otherId` is the character that invited.' })
  @Player()
  acceptPartyInvitation(
    @ActingArg() characterId: Acting,
    @OtherArg() otherId: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => acceptInvitation(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'The sender is not told. False when there was none.' })
  @Player()
  declinePartyInvitation(
    @ActingArg() characterId: Acting,
    @OtherArg() otherId: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => declineInvitation(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'A leader hands over to the earliest member. False when in no party.' })
  @Player()
  leaveParty(@ActingArg() characterId: Acting, @Ctx() { run }: MutationContext) {
    return run((command) => leaveParty(command, characterId));
  }

  @Mutation(() => PartyView, { description: 'For the leader.' })
  @Player()
  removePartyMember(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeMember(command, characterId, otherId));
  }

  @Mutation(() => PartyView, { description: 'For the leader, who stays as a member.' })
  @Player()
  handOverParty(@ActingArg() characterId: Acting, @OtherArg() otherId: string, @Ctx() { run }: MutationContext) {
    return run((command) => handOver(command, characterId, otherId));
  }

  @Mutation(() => Boolean, { description: 'For the leader.' })
  @Player()
  disbandParty(@ActingArg() characterId: Acting, @Ctx() { run }: MutationContext) {
    return run((command) => disband(command, characterId));
  }
}
