import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { isOnHold } from '../../../core/background';
import type { GiftCode } from '../../../core/database';
import { IdArg, IntArg } from '../../../graphql/arguments';
import { SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Panel, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { ListExport } from '../../players/directory';
import {
  CreateGiftCodeBatchInput,
  CreateGiftCodeInput,
  GiftCodeConnection,
  GiftCodeView,
  RedemptionArgs,
  RedemptionConnection,
  UpdateGiftCodeInput,
} from './admin-types';
import { exportGiftCodes, listGiftCodes, listRedemptions } from './read-codes';
import { mayKnowCode, stateOf } from './stored-code';
import { createGiftCode, createGiftCodeBatch, deleteGiftCode, switchGiftCode, updateGiftCode } from './write-codes';

@Resolver(() => GiftCodeView)
export class GiftCodeResolver {
  @Query(() => GiftCodeConnection, { description: 'Newest first.' })
  @Requires('codes.read')
  @Label('Gift codes', '礼包码')
  @Help(
    'Codes that players type in for a gift. A change takes effect at once, without a release.',
    '玩家输入后即可领取礼包的兑换码。修改立即生效，无需发布版本。',
  )
  @Resource({
    group: 'rewards',
    icon: 'ticket',
    title: 'name',
    columns: ['name', 'code', 'state', 'reward', 'redemptionCount', 'maxRedemptions', 'endsAt'],
    detail: 'giftCode',
  })
  giftCodes(@Args(() => SearchArgs) args: SearchArgs, @Ctx() context: Context) {
    return listGiftCodes(context, args);
  }

  @Query(() => GiftCodeView, { nullable: true })
  @Requires('codes.read')
  giftCode(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.giftCode.findUnique({ where: { id } });
  }

  @Query(() => RedemptionConnection, { description: 'Newest first.' })
  @Requires('codes.read')
  @Label('Codes redeemed', '兑换记录')
  @Resource({ title: 'accountId', columns: ['accountId', 'giftCodeId', 'code', 'at'] })
  @Panel({ on: 'Account', by: 'accountId', tab: ['Rewards', '活动奖励'], pageSize: 20 })
  giftCodeRedemptions(@Args(() => RedemptionArgs) args: RedemptionArgs, @Ctx() context: Context) {
    return listRedemptions(context, args);
  }

  @FieldResolver()
  code(@Root() row: GiftCode, @Ctx() { actor }: Context) {
    return mayKnowCode(actor, row) ? row.code : null;
  }

  @FieldResolver()
  isBatch(@Root() { code }: GiftCode) {
    return code === null;
  }

  @FieldResolver()
  wasRedeemed(@Root() { redemptionCount }: GiftCode) {
    return redemptionCount > 0;
  }

  @FieldResolver()
  async state(@Root() row: GiftCode, @Ctx() { services }: Context) {
    return stateOf(row, services.clock.now(), await isOnHold(services));
  }

  @Mutation(() => GiftCodeView)
  @Requires('codes.manage')
  @Label('New shared code', '新建通用码')
  @Help(
    'One code for many players. Its reward cannot be changed later.',
    '一个兑换码供多位玩家使用。奖励之后不能更改。',
  )
  @Action({ on: 'GiftCode', icon: 'plus' })
  createGiftCode(@Arg('input', () => CreateGiftCodeInput) input: CreateGiftCodeInput, @Ctx() { run }: MutationContext) {
    return run((command) => createGiftCode(command, input));
  }

  @Mutation(() => GiftCodeView)
  @Requires('codes.manage')
  @Label('New batch', '新建批次')
  @Help('Single-use codes to export. Their reward cannot be changed later.', '可导出的一次性兑换码。奖励之后不能更改。')
  @Action({ on: 'GiftCode', icon: 'layers' })
  createGiftCodeBatch(
    @Arg('input', () => CreateGiftCodeBatchInput) input: CreateGiftCodeBatchInput,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => createGiftCodeBatch(command, input));
  }

  @Mutation(() => GiftCodeView)
  @Requires('codes.manage')
  @Label('Edit', '编辑')
  @Action({ on: 'GiftCode', target: 'id', prefill: true, icon: 'pencil' })
  updateGiftCode(
    @IdArg() id: string,
    @IntArg('revision') revision: number,
    @Arg('input', () => UpdateGiftCodeInput) input: UpdateGiftCodeInput,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => updateGiftCode(command, id, revision, input));
  }

  @Mutation(() => GiftCodeView)
  @Requires('codes.manage')
  @Label('Switch on', '开启')
  @Help('Players can redeem it while its window is open.', '在有效时间内，玩家可以兑换。')
  @Action({ on: 'GiftCode', target: 'id', when: '!enabled', bulk: true, icon: 'check' })
  @Shows({ fields: ['maxRedemptions', 'startsAt', 'endsAt', 'segmentId'] })
  switchGiftCodeOn(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => switchGiftCode(command, id, true));
  }

  @Mutation(() => GiftCodeView)
  @Requires('codes.manage')
  @Label('Switch off', '关闭')
  @Help('From now on nobody can redeem it. It can be switched on again.', '立即停止兑换，之后可以重新开启。')
  @Action({ on: 'GiftCode', target: 'id', when: 'enabled', bulk: true, icon: 'ban' })
  switchGiftCodeOff(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => switchGiftCode(command, id, false));
  }

  @Mutation(() => Boolean)
  @Requires('codes.manage')
  @Label('Delete', '删除')
  @Help('Codes that have been handed out stop working for good.', '已经发出的兑换码将永久失效。')
  @Action({ on: 'GiftCode', target: 'id', when: '!wasRedeemed', danger: true, icon: 'trash-2' })
  deleteGiftCode(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteGiftCode(command, id));
  }

  @Mutation(() => ListExport, { description: "A batch's codes as CSV. A mutation, so that it is audited." })
  @Requires('codes.manage')
  @Label('Export gift codes', '导出兑换码')
  exportGiftCodes(
    @IdArg() id: string,
    @Arg('after', () => String, { nullable: true }) after: string | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => exportGiftCodes(command, id, after));
  }
}
