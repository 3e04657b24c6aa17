import { Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { ReasonArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { readHold, releaseHold } from './hold';
import { readBackups } from './reporting';
import { requestBackup } from './schedule';
import { Backups, RestoreHold } from './types';

@Resolver()
export class BackupResolver {
  @Query(() => Backups)
  @Requires('owner')
  backups(@Ctx() { services }: Context) {
    return readBackups(services);
  }

  @Query(() => RestoreHold, {
    nullable: true,
    description: 'From a restore until an owner releases the outgoing jobs.',
  })
  @Requires('signedIn')
  restoreHold(@Ctx() { services }: Context) {
    return readHold(services);
  }

  @Mutation(() => Boolean, {
    description: 'Starts one within seconds, unless one is under way. Follow it in `backups`.',
  })
  @Requires('owner')
  @Label('Back up now', '立即备份')
  async startBackup(@Ctx() { run }: MutationContext) {
    await run(requestBackup);
    return true;
  }

  @Mutation(() => Int, { description: 'Ends the hold that follows a restore. Returns how many jobs were waiting.' })
  @Requires('owner')
  @Shows({ own: ['counts'] })
  @Label('Release jobs', '放行任务')
  releaseHeldJobs(@ReasonArg() _reason: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => releaseHold(command, services));
  }
}
