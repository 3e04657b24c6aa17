import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { IdArg, ReasonArg, stack } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { AccountView } from '../accounts';
import { createRecoveryCode, resetPassword, secureAccount, unlinkIdentity } from './credentials';
import { editEmail } from './edit-email';
import { banPlayer, changeBan, kickPlayer, unbanPlayer } from './sanctions';
import { unlockSignIn } from './sign-in-lock';
import { NewPassword, RecoveryCode, SecuredAccount } from './types';

const onAccount = { on: 'Account', target: 'accountId' };
const BAN = { fields: ['banned', 'bannedUntil', 'banReason'] };
const AccountArg = () => IdArg('accountId');
export const UntilArg = (name = 'until') =>
  stack(
    Arg(name, () => DateTime, { nullable: true }),
    Label('Until', '封禁至'),
    Help('Leave it empty to ban for good.', '留空表示永久封禁。'),
  );
const EmailArg = () =>
  stack(
    Arg('email', () => String, { nullable: true }),
    Requires('personal.read'),
    Label('Email', '邮箱'),
    Help('Leave it empty to remove the address.', '留空表示移除邮箱。'),
  );

@Resolver()
export class SupportActionResolver {
  @Mutation(() => NewPassword)
  @Requires('players.manage')
  @Label('Reset password', '重置密码')
  @Help(
    'Signs {displayName} out everywhere and shows a new password once.',
    '将 {displayName} 从所有设备登出，并仅显示一次新密码。',
  )
  @Action({ ...onAccount, when: '!guest', icon: 'key-round' })
  resetPassword(@AccountArg() id: string, @ReasonArg() _reason: string, @Ctx() context: MutationContext) {
    return resetPassword(context, id);
  }

  @Mutation(() => AccountView)
  @Requires('players.manage')
  @Label('Kick', '踢下线')
  @Help(
    'Closes the connection and shows the player the reason. They can sign in again at once.',
    '断开连接并向玩家显示原因。玩家可以立即重新登录。',
  )
  @Action({ ...onAccount, bulk: true, icon: 'log-out' })
  kickPlayer(@AccountArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => kickPlayer(command, id, reason));
  }

  @Mutation(() => AccountView, { description: 'Answers CONFLICT when a longer ban stands. `changeBan` shortens one.' })
  @Requires('players.manage')
  @Label('Ban', '封禁')
  @Help(
    'Signs the player out and keeps them out. They are shown the reason and the end.',
    '将玩家登出并禁止登录。玩家会看到原因和解封时间。',
  )
  @Action({ ...onAccount, when: '!banned', bulk: true, danger: true, icon: 'ban' })
  @Shows(BAN)
  banPlayer(
    @AccountArg() id: string,
    @ReasonArg() reason: string,
    @UntilArg() until: Date | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => banPlayer(command, id, reason, until ?? null));
  }

  @Mutation(() => AccountView)
  @Requires('players.manage')
  @Label('Change ban', '修改封禁')
  @Help(
    'Replaces the end and the reason of the present ban, also with an earlier end. The player is shown both.',
    '替换当前封禁的解封时间和原因，也可用于缩短封禁。玩家会看到这两项。',
  )
  @Action({ ...onAccount, when: 'banned', prefill: true, icon: 'clock' })
  @Shows(BAN)
  changeBan(
    @AccountArg() id: string,
    @ReasonArg() reason: string,
    @UntilArg('bannedUntil') until: Date | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => changeBan(command, id, reason, until ?? null));
  }

  @Mutation(() => AccountView)
  @Requires('players.manage')
  @Label('Unban', '解除封禁')
  @Action({ ...onAccount, when: 'banned', bulk: true, icon: 'undo-2' })
  @Shows(BAN)
  unbanPlayer(@AccountArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => unbanPlayer(command, id));
  }

  @Mutation(() => SecuredAccount)
  @Requires('players.manage')
  @Label('Secure account', '保护账号')
  @Help(
    'For a stolen account: replaces the password, unlinks every device and each identity that was linked after sign-up, cancels an erasure that the player asked for, and kicks {displayName}. A player without a username gets a recovery code.',
    '用于被盗账号：更换密码、解绑所有设备和注册后绑定的第三方身份、撤销玩家提交的注销申请，并将 {displayName} 踢下线。没有用户名的玩家会获得一个恢复码。',
  )
  @Action({ ...onAccount, danger: true, icon: 'shield-check' })
  secureAccount(@AccountArg() id: string, @ReasonArg() _reason: string, @Ctx() context: MutationContext) {
    return secureAccount(context, id);
  }

  @Mutation(() => RecoveryCode)
  @Requires('players.manage')
  @Label('Create recovery code', '生成恢复码')
  @Help(
    'Whoever enters the code within 3 days gets this account on their device, and its other devices are unlinked. It works once.',
    '3 天内输入该恢复码的人将在其设备上获得此账号，其他设备随即解绑。仅可使用一次。',
  )
  @Action({ ...onAccount, when: 'guest', icon: 'ticket' })
  createRecoveryCode(@AccountArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => createRecoveryCode(command, id));
  }

  @Mutation(() => AccountView)
  @Requires('players.manage')
  @Label('Unlock sign-in', '解除登录锁定')
  @Help(
    'Forgets the failed sign-ins of this username and of its last address.',
    '清除该用户名及其最近地址的登录失败记录。',
  )
  @Action({ ...onAccount, when: 'signInLocked', icon: 'lock-open' })
  unlockSignIn(@AccountArg() id: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => unlockSignIn(command, services.keys, id));
  }

  @Mutation(() => AccountView)
  @Requires('players.manage')
  @Label('Edit email', '修改邮箱')
  @Action({ ...onAccount, prefill: true, icon: 'mail' })
  editPlayerEmail(
    @AccountArg() id: string,
    @EmailArg() email: string | undefined,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => editEmail(command, id, email ?? null));
  }

  @Mutation(() => AccountView)
  @Requires('players.manage')
  @Label('Unlink', '解绑')
  @Help(
    'It will no longer open this account, and the player is signed out. If it is their last way in, they need a recovery code: for an identity, create that first.',
    '它将无法再登录此账号，玩家会被登出。若这是唯一的登录方式，玩家需要恢复码才能找回账号；解绑第三方身份前须先生成恢复码。',
  )
  @Action({ on: 'Identity', target: 'id', danger: true, icon: 'x' })
  unlinkIdentity(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => unlinkIdentity(command, id));
  }
}
