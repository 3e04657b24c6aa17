import { Arg, Args, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { PlayersArg } from '../../players/accounts';
import { removeMinimumVersion, setMinimumVersion, withId } from './minimum-versions';
import { addTesters, listTesters, removeTester } from './testers';
import {
  MaintenanceTesterConnection,
  MAX_TESTERS,
  MinimumVersionConnection,
  MinimumVersionInput,
  MinimumVersionView,
} from './types';

/** Who gets in: testers during maintenance, and clients that are new enough. */
@Resolver()
export class AdmissionResolver {
  @Query(() => MaintenanceTesterConnection)
  @Requires('maintenance.manage')
  @Label('Testers', '测试玩家')
  @Help('They may sign in and play during any maintenance.', '他们在任何维护期间都可以登录和游玩。')
  @Resource({ icon: 'users', title: 'name', columns: ['name', 'addedAt'] })
  async maintenanceTesters(@Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return pageInMemory(await listTesters(services.db.client), page, ({ name, id }) => [name.toLowerCase(), id]);
  }

  @Mutation(() => Int, { description: 'Returns how many are new. A name that matches nobody stops them all.' })
  @Requires('maintenance.manage')
  @Label('Add testers', '添加测试玩家')
  @Action({ on: 'MaintenanceTester', icon: 'user-plus' })
  addMaintenanceTesters(@PlayersArg(MAX_TESTERS) players: string[], @Ctx() { run }: MutationContext) {
    return run((command) => addTesters(command, players));
  }

  @Mutation(() => Boolean)
  @Requires('maintenance.manage')
  @Label('Remove tester', '移除测试玩家')
  @Help('Maintenance then turns this player away like any other.', '此后该玩家在维护期间将与其他玩家一样无法进入。')
  @Action({ on: 'MaintenanceTester', target: 'accountId', icon: 'x' })
  removeMaintenanceTester(@IdArg('accountId') accountId: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeTester(command, accountId));
  }

  @Query(() => MinimumVersionConnection)
  @Requires('messages.read')
  @Label('Minimum versions', '最低版本')
  @Help(
    'Older games must update. Other platforms have no minimum.',
    '低于此版本的游戏会被要求更新。未列出的平台不受限制。',
  )
  @Resource({ icon: 'smartphone', title: 'platform', columns: ['platform', 'version', 'storeUrl'] })
  async minimumVersions(@Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return pageInMemory((await services.db.client.minimumVersion.findMany()).map(withId), page, ({ id }) => [id]);
  }

  @Mutation(() => MinimumVersionView)
  @Requires('maintenance.manage')
  @Label('Set minimum version', '设置最低版本')
  @Help(
    'Players with an older game on this platform cannot play until they update, so check that the store has this version. It replaces the platform’s earlier minimum and link.',
    '此平台上版本更低的玩家在更新前将无法游玩，请先确认商店已上架此版本。该平台原有的最低版本和链接将被替换。',
  )
  @Action({ on: 'MinimumVersion', icon: 'smartphone' })
  @Shows({ own: ['version', 'storeUrl'] })
  setMinimumVersion(
    @Arg('input', () => MinimumVersionInput) input: MinimumVersionInput,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => setMinimumVersion(command, input));
  }

  @Mutation(() => Boolean)
  @Requires('maintenance.manage')
  @Label('Remove minimum version', '移除最低版本')
  @Help('Every version on this platform may then play.', '此后该平台的所有版本都可以游玩。')
  @Action({ on: 'MinimumVersion', target: 'id', icon: 'x' })
  @Shows({ fields: ['version'] })
  removeMinimumVersion(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeMinimumVersion(command, id));
  }
}
