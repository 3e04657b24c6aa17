import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { IdArg, ReasonArg, stack, TextArg } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Action, Constraint, Help, Label, Requires, Widget } from '../../../graphql/directives/decorators';
import { UntilArg } from '../../../features/players/support';
import { banReported, dismissReport, renameReported, warnReported } from './decide';
import { ReportView } from './types';

const onOpenReport = { on: 'Report', target: 'id', when: '!decidedAt' };
const NewNameArg = () => stack(TextArg('name'), Label('New name', '新名称'));
function MessageArg() {
  return stack(
    Arg('message', () => String, { nullable: true }),
    Label('Message to the player', '给玩家的留言'),
    Help(
      'Added to the standard warning as you type it. Do not name the reporter.',
      '将原样附在标准警告之后。请勿透露举报人。',
    ),
    Widget('multiline'),
    Constraint({ maxLength: 1000 }),
  );
}

@Resolver()
export class ReportDecisionResolver {
  @Mutation(() => ReportView)
  @Requires('community.manage')
  @Label('Dismiss', '不予处理')
  @Help(
    'Nothing happens to the reported player. The reporter is told only that it was reviewed.',
    '被举报玩家不受影响。举报人只会得知举报已处理。',
  )
  @Action({ ...onOpenReport, bulk: true, icon: 'x' })
  dismissReport(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => dismissReport(command, id, reason));
  }

  @Mutation(() => ReportView)
  @Requires('community.manage')
  @Label('Warn', '警告')
  @Help(
    '{targetName} gets a warning by in-game mail, without the reason below.',
    '{targetName} 将收到游戏内警告邮件，其中不含下方的原因。',
  )
  @Action({ ...onOpenReport, icon: 'triangle-alert' })
  warnReported(
    @IdArg() id: string,
    @MessageArg() message: string | null | undefined,
    @ReasonArg() reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => warnReported(command, id, reason, message ?? ''));
  }

  @Mutation(() => ReportView)
  @Requires('community.manage')
  @Label('Rename', '更名')
  @Help(
    '{targetName} gets the new name at once and is told by in-game mail.',
    '{targetName} 将立即更名，并收到游戏内邮件通知。',
  )
  @Action({ ...onOpenReport, icon: 'pencil' })
  renameReported(
    @IdArg() id: string,
    @NewNameArg() name: string,
    @ReasonArg() reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => renameReported(command, id, reason, name));
  }

  @Mutation(() => ReportView, { description: 'Also needs community.manage.' })
  @Requires('players.manage')
  @Label('Ban', '封禁')
  @Help(
    'Signs {targetAccountId} out and keeps all their characters out. They are shown the reason and the end. A longer ban stays as it is.',
    '将 {targetAccountId} 登出并禁止其所有角色登录。玩家会看到原因和解封时间。已有的更长封禁保持不变。',
  )
  @Action({ ...onOpenReport, danger: true, icon: 'ban' })
  banReported(
    @IdArg() id: string,
    @UntilArg() until: Date | undefined,
    @ReasonArg() reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => banReported(command, id, reason, until ?? null));
  }
}
