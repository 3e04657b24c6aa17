import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { compensationFor, MailView } from '../mail';
import { listPastWindows, readMaintenance } from './read-windows';
import { MaintenanceInput, MaintenanceState, MaintenanceWindowConnection, MaintenanceWindowView } from './types';
import { cancelMaintenance, endMaintenance, startMaintenance, updateMaintenance } from './windows';

const InputArg = () => Arg('input', () => MaintenanceInput);

@Resolver(() => MaintenanceWindowView)
export class MaintenanceWindowResolver {
  @Query(() => MaintenanceState)
  @Requires('messages.read')
  maintenance(@Ctx() { services }: Context) {
    return readMaintenance(services);
  }

  @Query(() => MaintenanceWindowView, { nullable: true })
  @Requires('messages.read')
  maintenanceWindow(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.maintenanceWindow.findUnique({ where: { id } });
  }

  @Query(() => MaintenanceWindowConnection, { description: 'Newest first.' })
  @Requires('messages.read')
  pastMaintenance(@Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return listPastWindows(services, page);
  }

  @FieldResolver(() => MailView, { nullable: true, description: 'The latest mail with attachments, unless recalled.' })
  @Requires('messages.read')
  @Label('Compensation', '补偿')
  compensation(@Root() { id }: MaintenanceWindowView, @Ctx() { services }: Context) {
    return compensationFor(services.db.client, id);
  }

  @Mutation(() => MaintenanceWindowView, { description: 'Closes the game to all but testers, now or at `startsAt`.' })
  @Requires('maintenance.manage')
  @Label('Start or schedule maintenance', '开始或计划维护')
  startMaintenance(@InputArg() input: MaintenanceInput, @Ctx() { run }: MutationContext) {
    return run((command) => startMaintenance(command, input));
  }

  @Mutation(() => MaintenanceWindowView, { description: 'Of a window that has not ended.' })
  @Requires('maintenance.manage')
  @Shows({ query: 'maintenanceWindow', fields: ['title', 'body', 'translations', 'startsAt', 'endsAt'] })
  @Label('Edit maintenance', '编辑维护')
  updateMaintenance(@IdArg() id: string, @InputArg() input: MaintenanceInput, @Ctx() { run }: MutationContext) {
    return run((command) => updateMaintenance(command, id, input));
  }

  @Mutation(() => [MaintenanceWindowView], { description: 'Opens the game now. Returns the windows that it ended.' })
  @Requires('maintenance.manage')
  @Shows({ own: ['id', 'title', 'endsAt'] })
  @Label('End maintenance', '结束维护')
  endMaintenance(@Ctx() { run }: MutationContext) {
    return run(endMaintenance);
  }

  @Mutation(() => Boolean, { description: 'Of a window that has not begun.' })
  @Requires('maintenance.manage')
  @Shows({ query: 'maintenanceWindow', fields: ['title', 'startsAt', 'endsAt'] })
  @Label('Call off maintenance', '取消维护')
  cancelMaintenance(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => cancelMaintenance(command, id));
  }
}
