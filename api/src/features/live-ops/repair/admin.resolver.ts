import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { ListExport } from '../../players/directory';
import { exportResults } from './export-players';
import { ResultListArgs, StartRepairArgs } from './input-types';
import { listRepairs, listResults, toRepairView } from './read-repairs';
import { resumeRepair, startRepair, stopRepair } from './start-repair';
import { RepairConnection, RepairResultConnection, RepairView } from './types';

@Resolver()
export class RepairResolver {
  @Query(() => RepairConnection, { description: 'Newest first.' })
  @Requires('repairs.read')
  @Label('Repairs', '事故修复')
  @Help('Put right what a wrong price, reward or mail gave or cost.', '纠正错误的价格、奖励或邮件给玩家带来的得失。')
  @Resource({
    group: 'economy',
    icon: 'hammer',
    title: 'title',
    columns: ['title', 'state', 'cause', 'remedy', 'playerCount', 'shortCount', 'authorName', 'createdAt'],
    detail: 'repair',
  })
  repairs(@Args(() => PageArgs) page: PageArgs, @Ctx() { services, actor }: Context) {
    return listRepairs(services.db.client, actor, page);
  }

  @Query(() => RepairView, { nullable: true })
  @Requires('repairs.read')
  async repair(@IdArg() id: string, @Ctx() { services, actor }: Context) {
    const repair = await services.db.client.repair.findUnique({ where: { id } });
    return repair && toRepairView(actor, repair);
  }

  @Query(() => RepairResultConnection)
  @Requires('repairs.read')
  @Label('Repair results', '修复结果')
  @Resource({ icon: 'hammer', title: 'id', columns: ['accountId', 'outcome', 'taken', 'given', 'shortfall'] })
  repairResults(@Args(() => ResultListArgs) args: ResultListArgs, @Ctx() { services }: Context) {
    return listResults(services.db.client, args);
  }

  @Mutation(() => RepairView, { description: 'Answers at once. A job then repairs each player, once.' })
  @Requires('repairs.run')
  @Label('Start a repair', '开始修复')
  @Shows({ own: ['playerCount', 'recordCount'] })
  async startRepair(@Args(() => StartRepairArgs) args: StartRepairArgs, @Ctx() { run, actor }: MutationContext) {
    return toRepairView(actor, await run((command) => startRepair(command, args)));
  }

  @Mutation(() => RepairView)
  @Requires('repairs.run')
  @Label('Stop', '暂停')
  @Help(
    'The players repaired so far stay repaired. The others wait until it is resumed.',
    '已修复的玩家保持不变，其余玩家等待继续修复。',
  )
  @Action({ on: 'Repair', target: 'id', when: 'canStop', icon: 'ban' })
  async stopRepair(@IdArg() id: string, @Ctx() { run, actor }: MutationContext) {
    return toRepairView(actor, await run((command) => stopRepair(command, id)));
  }

  @Mutation(() => RepairView)
  @Requires('repairs.run')
  @Label('Resume', '继续')
  @Help(
    'Goes on after the {doneCount} of {playerCount} players done.',
    '共 {playerCount} 位玩家，已处理 {doneCount} 位，继续处理其余玩家。',
  )
  @Action({ on: 'Repair', target: 'id', when: 'canResume', icon: 'redo-2' })
  async resumeRepair(@IdArg() id: string, @Ctx() { run, actor }: MutationContext) {
    return toRepairView(actor, await run((command) => resumeRepair(command, id)));
  }

  @Mutation(() => ListExport, { description: '`repairResults` as CSV. A mutation, so that it is audited.' })
  @Requires('repairs.run')
  @Label("Export a repair's results", '导出修复结果')
  exportRepairResults(
    @IdArg('repairId') repairId: string,
    @Arg('after', () => String, { nullable: true }) after: string | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => exportResults(command, repairId, after));
  }
}
