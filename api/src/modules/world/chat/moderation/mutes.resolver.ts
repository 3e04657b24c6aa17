import { Arg, Ctx, FieldResolver, Int, Mutation, Resolver, Root } from 'type-graphql';
import { maskPersonalText } from '../../../../core/command';
import { IdArg, ReasonArg, stack } from '../../../../graphql/arguments';
import type { Context, MutationContext } from '../../../../graphql/context';
import { Action, Constraint, Help, Label, Requires, Shows } from '../../../../graphql/directives/decorators';
import { DateTime } from '../../../../graphql/scalars';
import { AccountView } from '../../../../features/players/accounts';
import { ChatMuteView } from '../types';
import { currentMute, mute, senderOf, unmute } from './mutes';

const onAccount = { on: 'Account', target: 'accountId' };
const onLine = { on: 'ChatLine', target: 'id' };
const MINUTES_IN_A_YEAR = 525_600;

const MinutesArg = () =>
  stack(
    Arg('minutes', () => Int),
    Label('Minutes', '禁言分钟数'),
    Help('60 is an hour, 1440 a day and 10080 a week.', '60 为一小时，1440 为一天，10080 为一周。'),
    Constraint({ min: 1, max: MINUTES_IN_A_YEAR }),
  );

const muteOf = ({ id }: AccountView, { services: { db, clock } }: Context) => currentMute(db.client, id, clock.now());

@Resolver(() => AccountView)
export class MuteResolver {
  @FieldResolver(() => Boolean)
  @Label('Muted', '禁言中')
  async muted(@Root() account: AccountView, @Ctx() context: Context) {
    return (await muteOf(account, context)) !== null;
  }

  @FieldResolver(() => DateTime, { nullable: true })
  @Label('Muted until', '禁言至')
  async mutedUntil(@Root() account: AccountView, @Ctx() context: Context) {
    return (await muteOf(account, context))?.until;
  }

  @FieldResolver(() => String, { nullable: true })
  @Label('Reason for the mute', '禁言原因')
  async muteReason(@Root() account: AccountView, @Ctx() context: Context) {
    const reason = (await muteOf(account, context))?.reason;
    return reason && !context.actor.permissions.has('personal.read') ? maskPersonalText(reason) : reason;
  }

  @Mutation(() => ChatMuteView, { description: 'Answers CONFLICT when a longer mute stands.' })
  @Requires('chat.mute')
  @Label('Mute', '禁言')
  @Help(
    'The player can play and read, but not write in any channel. They are told the length and the reason.',
    '玩家仍可游戏和查看聊天，但不能发言，并会看到时长和原因。',
  )
  @Action({ ...onAccount, when: '!muted', icon: 'message-square-off' })
  mutePlayer(
    @IdArg('accountId') id: string,
    @MinutesArg() minutes: number,
    @ReasonArg() reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => mute(command, id, minutes, reason));
  }

  @Mutation(() => Boolean)
  @Requires('chat.mute')
  @Label('Lift mute', '解除禁言')
  @Help(
    '{displayName} is told by in-game mail, without the reason.',
    '{displayName} 将收到游戏内邮件通知，其中不含原因。',
  )
  @Action({ ...onAccount, when: 'muted', icon: 'undo-2' })
  @Shows({ fields: ['mutedUntil'] })
  unmutePlayer(@IdArg('accountId') id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => unmute(command, id));
  }

  @Mutation(() => ChatMuteView, { description: '`mutePlayer` for the sender of a line.' })
  @Requires('chat.mute')
  @Label('Mute sender', '禁言发言人')
  @Help(
    'No character of this player can write in any channel. They are told the length and the reason.',
    '该玩家的所有角色都不能在任何频道发言。玩家会看到时长和原因。',
  )
  @Action({ ...onLine, when: '!senderMutedUntil', icon: 'message-square-off' })
  muteSender(
    @IdArg() id: string,
    @MinutesArg() minutes: number,
    @ReasonArg() reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run(async (command) => mute(command, await senderOf(command, id), minutes, reason));
  }

  @Mutation(() => Boolean, { description: '`unmutePlayer` for the sender of a line.' })
  @Requires('chat.mute')
  @Label("Lift sender's mute", '解除发言人的禁言')
  @Help(
    '{senderName} is told by in-game mail, without the reason.',
    '{senderName} 将收到游戏内邮件通知，其中不含原因。',
  )
  @Action({ ...onLine, when: 'senderMutedUntil', icon: 'undo-2' })
  unmuteSender(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run(async (command) => unmute(command, await senderOf(command, id)));
  }
}
