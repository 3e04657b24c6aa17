import { Ctx, Mutation, Resolver } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Secret } from '../../../graphql/directives/decorators';
import { JsonScalar } from '../../../graphql/scalars';
import { AccountView } from '../accounts';
import { exportPlayer } from './export-player';
import { cancelErasure, scheduleErasure } from './schedule-erasure';

@Resolver()
export class PrivacyResolver {
  @Mutation(() => JsonScalar, { description: 'A mutation, so that it is audited. It needs `personal.read` as well.' })
  @Requires('players.privacy')
  @Secret()
  @Label('Export data', '导出数据')
  exportPlayerData(@IdArg('accountId') id: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => exportPlayer(command, services, id));
  }

  @Mutation(() => AccountView)
  @Requires('players.privacy')
  @Label('Erase account', '注销账号')
  @Help(
    'After the delay in the team policy, {displayName} loses every character and all personal data for good. Until then it can be cancelled.',
    '团队策略规定的等待期结束后，{displayName} 的全部角色和个人数据将被永久删除。在此之前可以撤销。',
  )
  @Action({ on: 'Account', target: 'accountId', when: '!eraseAt', danger: true, icon: 'trash-2' })
  scheduleErasure(@IdArg('accountId') id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => scheduleErasure(command, id));
  }

  @Mutation(() => AccountView)
  @Requires('players.privacy')
  @Label('Cancel erasure', '撤销注销')
  @Action({ on: 'Account', target: 'accountId', when: 'eraseAt', icon: 'undo-2' })
  cancelErasure(@IdArg('accountId') id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => cancelErasure(command, id));
  }
}
