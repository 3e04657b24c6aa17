import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, TextArg } from '../../../graphql/arguments';
import { SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { ActingArg, readOwn, type Acting } from '../acting';
import { ContactArgs } from '../ties/types';
import { applyToGuild, reviewApplication, withdrawApplication } from './applications';
import { GuildApplicationConnection, OwnGuild, PublicGuild, PublicGuildConnection } from './game-types';
import { createGuild, disbandOwnGuild, handOverGuild, leaveGuild, removeMember, setOwnNotice } from './player-actions';
import { findOwnGuild, listApplications, listGuilds } from './read-guilds';
import { NoticeArg } from './write-guild';

@Resolver()
export class GuildResolver {
  @Query(() => PublicGuildConnection, { description: 'Largest first. `search` takes any part of a name, or an id.' })
  @Player()
  guilds(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listGuilds(services.db.client, args);
  }

  @Query(() => OwnGuild, { nullable: true })
  @Player()
  async myGuild(@ActingArg() characterId: Acting, @Ctx() context: Context) {
    return findOwnGuild(context.services.db.client, await readOwn(context, characterId));
  }

  @Query(() => GuildApplicationConnection, {
    description: 'Oldest first. For a leader, those to the guild; for anyone else, their own.',
  })
  @Player()
  async guildApplications(@Args(() => ContactArgs) args: ContactArgs, @Ctx() context: Context) {
    return listApplications(context.services.db.client, await readOwn(context, args.characterId), args);
  }

  @Mutation(() => PublicGuild, { description: 'The character becomes its leader.' })
  @Player()
  createGuild(@ActingArg() characterId: Acting, @TextArg('name') name: string, @Ctx() { run }: MutationContext) {
    return run((command) => createGuild(command, characterId, name));
  }

  @Mutation(() => Boolean, { description: 'False when it has already applied.' })
  @Player()
  applyToGuild(@ActingArg() characterId: Acting, @IdArg('guildId') guildId: string, @Ctx() { run }: MutationContext) {
    return run((command) => applyToGuild(command, characterId, guildId));
  }

  @Mutation(() => Boolean, { description: 'False when there was none.' })
  @Player()
  withdrawGuildApplication(
    @ActingArg() characterId: Acting,
    @IdArg('guildId') guildId: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => withdrawApplication(command, characterId, guildId));
  }

  @Mutation(() => PublicGuild, { description: 'For the leader.' })
  @Player()
  reviewGuildApplication(
    @ActingArg() characterId: Acting,
    @IdArg('applicantId') applicantId: string,
    @Arg('accept', () => Boolean) accept: boolean,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => reviewApplication(command, characterId, applicantId, accept));
  }

  @Mutation(() => PublicGuild, { description: 'For the leader.' })
  @Player()
  removeGuildMember(
    @ActingArg() characterId: Acting,
    @IdArg('memberId') memberId: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => removeMember(command, characterId, memberId));
  }

  @Mutation(() => PublicGuild, { description: 'For the leader, who stays as a member.' })
  @Player()
  handOverGuild(
    @ActingArg() characterId: Acting,
    @IdArg('memberId') memberId: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => handOverGuild(command, characterId, memberId));
  }

  @Mutation(() => PublicGuild, { description: 'For the leader. Only members see the notice.' })
  @Player()
  setGuildNotice(
    @ActingArg() characterId: Acting,
    @NoticeArg() notice: string | null | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => setOwnNotice(command, characterId, notice ?? ''));
  }

  @Mutation(() => Boolean, {
    description: 'A leader must hand over first, or be the last member, which disbands the guild.',
  })
  @Player()
  leaveGuild(@ActingArg() characterId: Acting, @Ctx() { run }: MutationContext) {
    return run((command) => leaveGuild(command, characterId));
  }

  @Mutation(() => Boolean, { description: 'For the leader.' })
  @Player()
  disbandGuild(@ActingArg() characterId: Acting, @Ctx() { run }: MutationContext) {
    return run((command) => disbandOwnGuild(command, characterId));
  }
}
