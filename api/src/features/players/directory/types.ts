import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { NumberRange, SearchArgs, TimeRange } from '../../../graphql/connection';
import { Constraint, declareEnum, Label, Reference, Requires, Secret } from '../../../graphql/directives/decorators';
import { AccountState } from '../accounts';

const AccountSortField = { createdAt: 'createdAt', lastSeenAt: 'lastSeenAt' } as const;
export type AccountSortField = keyof typeof AccountSortField;
declareEnum('AccountSortField', AccountSortField, {
  createdAt: ['Registered', '注册时间'],
  lastSeenAt: ['Last seen', '最近在线'],
});

const CharacterSortField = { createdAt: 'createdAt', name: 'name', level: 'level' } as const;
export type CharacterSortField = keyof typeof CharacterSortField;
declareEnum('CharacterSortField', CharacterSortField, {
  createdAt: ['Created', '创建时间'],
  name: ['Name', '名称'],
  level: ['Level', '等级'],
});

@InputType()
export class AccountFilter {
  @Field(() => [ID], { nullable: true, description: 'These accounts, erased or not.' })
  ids?: string[] | null;

  @Field(() => AccountState, { nullable: true })
  @Label('State', '状态')
  state?: AccountState | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Online', '在线')
  online?: boolean | null;

  @Field(() => Boolean, { nullable: true })
  @Label('No username', '无用户名')
  guest?: boolean | null;

  @Field(() => TimeRange, { nullable: true })
  @Label('Registered', '注册时间')
  createdAt?: TimeRange | null;

  @Field(() => TimeRange, { nullable: true })
  @Label('Last seen', '最近在线')
  lastSeenAt?: TimeRange | null;

  @Field(() => String, { nullable: true, description: 'A whole tag such as "zh-CN", or a language such as "zh".' })
  @Label('Language', '语言')
  locale?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Platform', '平台')
  platform?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Client version', '客户端版本')
  clientVersion?: string | null;

  @Field(() => String, { nullable: true, description: 'Any part of the address.' })
  @Label('Email', '邮箱')
  @Requires('personal.read')
  @Constraint({ maxLength: 300 })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'The whole address that the player last came from.' })
  @Label('Last IP address', '最近 IP 地址')
  @Requires('personal.read')
  ipAddress?: string | null;
}

@InputType()
export class CharacterFilter {
  @Field(() => [ID], { nullable: true, description: 'These characters, deleted or not.' })
  ids?: string[] | null;

  @Field(() => ID, { nullable: true })
  @Label('Player', '玩家')
  @Reference('Account')
  accountId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Its player is online, and has selected it or none.' })
  @Label('Online', '在线')
  online?: boolean | null;

  @Field(() => ID, { nullable: true })
  @Label('Class', '职业')
  @Reference('CharacterClass')
  classId?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Gender', '性别')
  @Reference('Gender')
  genderId?: string | null;

  @Field(() => NumberRange, { nullable: true })
  @Label('Level', '等级')
  level?: NumberRange | null;

  @Field(() => Boolean, { nullable: true, description: 'True lists deleted characters instead of living ones.' })
  @Label('Deleted', '已删除')
  deleted?: boolean | null;
}

@ArgsType()
class SortedArgs extends SearchArgs {
  @Field(() => Boolean, { nullable: true, description: 'By default false with `sortBy`, and true without.' })
  descending?: boolean | null;
}

@ArgsType()
export class AccountsArgs extends SortedArgs {
  @Field(() => AccountFilter, { nullable: true })
  filter?: AccountFilter | null;

  @Field(() => AccountSortField, { nullable: true })
  sortBy?: AccountSortField | null;
}

@ArgsType()
export class CharactersArgs extends SortedArgs {
  @Field(() => CharacterFilter, { nullable: true })
  filter?: CharacterFilter | null;

  @Field(() => CharacterSortField, { nullable: true })
  sortBy?: CharacterSortField | null;
}

@ArgsType()
class ExportArgs {
  @Field(() => String, { nullable: true })
  @Constraint({ maxLength: 300 })
  search?: string | null;

  @Field(() => String, { nullable: true, description: 'The `endCursor` of the chunk before.' })
  after?: string | null;
}

@ArgsType()
export class ExportAccountsArgs extends ExportArgs {
  @Field(() => AccountFilter, { nullable: true })
  filter?: AccountFilter | null;
}

@ArgsType()
export class ExportCharactersArgs extends ExportArgs {
  @Field(() => CharacterFilter, { nullable: true })
  filter?: CharacterFilter | null;
}

@ObjectType({ description: 'Up to 5,000 rows. The chunks, joined in order, make one file.' })
export class ListExport {
  @Field(() => String, { description: 'The first chunk starts with a byte order mark and the header.' })
  @Secret()
  csv!: string;

  @Field(() => Int)
  rowCount!: number;

  @Field(() => String, { nullable: true })
  endCursor!: string | null;

  @Field(() => Boolean)
  hasNextPage!: boolean;
}
