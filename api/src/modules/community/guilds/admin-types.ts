import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf, NumberRange, PageArgs, SearchArgs, TimeRange } from '../../../graphql/connection';
import { Constraint, declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { PublicGuild } from './game-types';

export const GuildRole = { LEADER: 'LEADER', MEMBER: 'MEMBER' } as const;
declareEnum('GuildRole', GuildRole, { LEADER: ['Leader', '会长'], MEMBER: ['Member', '成员'] });

@ObjectType('Guild')
@Label('Guild', '公会')
export class GuildView extends PublicGuild {
  @Field(() => ID)
  @Label('Leader', '会长')
  @Reference('Character')
  leaderId!: string;

  @Field(() => String)
  @Label('Notice', '公告')
  @Widget('multiline')
  notice!: string;
}

@InputType()
class GuildFilter {
  @Field(() => [ID], { nullable: true })
  @Constraint({ maxItems: 200 })
  ids?: string[] | null;

  @Field(() => NumberRange, { nullable: true })
  memberCount?: NumberRange | null;

  @Field(() => TimeRange, { nullable: true })
  createdAt?: TimeRange | null;
}

@ArgsType()
export class GuildsArgs extends SearchArgs {
  @Field(() => GuildFilter, { nullable: true })
  filter?: GuildFilter | null;
}

@ObjectType('GuildMember')
@Label('Guild member', '公会成员')
export class GuildMemberView {
  @Field(() => ID, { description: "The character's id." })
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => ID)
  @Label('Guild', '公会')
  @Reference('Guild')
  guildId!: string;

  @Field(() => ID)
  @Label('Character', '角色')
  @Reference('Character')
  characterId!: string;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => GuildRole)
  @Label('Role', '职位')
  role!: keyof typeof GuildRole;

  @Field(() => Boolean)
  @Label('Leads the guild', '担任会长')
  isLeader!: boolean;

  @Field(() => Int)
  @Label('Level', '等级')
  level!: number;

  @Field(() => DateTime)
  @Label('Joined', '加入时间')
  joinedAt!: Date;
}

@ArgsType()
export class GuildMembersArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  guildId?: string | null;

  @Field(() => ID, { nullable: true })
  characterId?: string | null;

  @Field(() => ID, { nullable: true })
  accountId?: string | null;
}

export const GuildViewConnection = connectionOf(GuildView, 'Guild');
export const GuildMemberConnection = connectionOf(GuildMemberView, 'GuildMember');
