import { Field, ID, ObjectType } from 'type-graphql';
import type { Command } from '../../../core/command';
import type { Account, Presence, Tx } from '../../../core/database';
import { connectionOf } from '../../../graphql/connection';
import { declareEnum, Label, Requires, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { TypedTextField } from '../../../graphql/typed-text-field';
import { isOnline } from './presence';
import { isBanned } from './standing';

export const AccountState = { ACTIVE: 'ACTIVE', BANNED: 'BANNED', ERASING: 'ERASING', ERASED: 'ERASED' } as const;
export type AccountState = keyof typeof AccountState;
declareEnum('AccountState', AccountState, {
  ACTIVE: ['Active', '正常'],
  BANNED: ['Banned', '已封禁'],
  ERASING: ['To be erased', '待注销'],
  ERASED: ['Erased', '已注销'],
});

/** An account as staff see it. */
@ObjectType('Account')
@Label('Player', '玩家')
export class AccountView {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The username, or else the support code.' })
  @Label('Player', '玩家')
  displayName!: string;

  @Field(() => String, { nullable: true })
  @Label('Username', '用户名')
  username!: string | null;

  @Field(() => String)
  @Label('Support code', '客服码')
  @Widget('code')
  supportCode!: string;

  @Field(() => String, { nullable: true })
  @Label('Email', '邮箱')
  @Requires('personal.read')
  email!: string | null;

  @Field(() => AccountState)
  @Label('State', '状态')
  state!: AccountState;

  @Field(() => Boolean, { description: 'Has no username, whether or not they have `providers`.' })
  @Label('No username', '无用户名')
  guest!: boolean;

  @Field(() => Boolean)
  @Label('Online', '在线')
  @Widget('online')
  online!: boolean;

  @Field(() => Boolean)
  @Label('Banned', '已封禁')
  banned!: boolean;

  @TypedTextField({ nullable: true })
  @Label('Reason for the ban', '封禁原因')
  banReason!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Banned until', '封禁至')
  bannedUntil!: Date | null;

  @Field(() => DateTime)
  @Label('Registered', '注册时间')
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Last seen', '最近在线')
  lastSeenAt!: Date | null;

  @Field(() => String, { nullable: true })
  @Label('Last IP address', '最近 IP 地址')
  @Requires('personal.read')
  lastAddress!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Language', '语言')
  locale!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Client version', '客户端版本')
  clientVersion!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Platform', '平台')
  platform!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Selected character', '当前角色')
  selectedCharacterId!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Erasure due', '注销时间')
  eraseAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'Null unless the player asked for the erasure that is due.' })
  @Label('Erasure asked for by the player', '玩家申请注销时间')
  erasureRequestedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Erased', '已于此时注销')
  erasedAt!: Date | null;
}

export const AccountConnection = connectionOf(AccountView, 'Account');

export type AccountWithPresence = Account & { presence: Presence | null };

function stateOf(account: Account, now: Date): AccountState {
  if (account.erasedAt) return 'ERASED';
  if (isBanned(account, now)) return 'BANNED';
  return account.eraseAt ? 'ERASING' : 'ACTIVE';
}

/** Names each field, because a command's result may be stored, and must then hold no hash. */
export function toAccountView(account: AccountWithPresence, now: Date): AccountView {
  const { id, username, supportCode, email, selectedCharacterId, createdAt, eraseAt, erasedAt, presence } = account;
  const banned = isBanned(account, now);
  return {
    ...{ id, username, supportCode, email, selectedCharacterId, createdAt, eraseAt, erasedAt, banned },
    displayName: username ?? `#${supportCode}`,
    state: stateOf(account, now),
    erasureRequestedAt: account.erasureRequestedAt,
    guest: username === null,
    online: isOnline(presence, now),
    banReason: banned ? account.banReason : null,
    bannedUntil: banned ? account.bannedUntil : null,
    lastSeenAt: presence?.lastSeenAt ?? null,
    lastAddress: presence?.address ?? null,
    locale: presence?.locale ?? null,
    clientVersion: presence?.clientVersion ?? null,
    platform: presence?.platform ?? null,
  };
}

export async function findAccountView(reader: Tx, id: string, now: Date): Promise<AccountView | null> {
  const account = await reader.account.findUnique({ where: { id }, include: { presence: true } });
  return account && toAccountView(account, now);
}

/** The account as a command has left it. */
export async function viewAfter({ tx, now }: Command, id: string): Promise<AccountView> {
  return toAccountView(await tx.account.findUniqueOrThrow({ where: { id }, include: { presence: true } }), now);
}
