import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { dropYield } from './drop-yield';
import { planKill, recordKill } from './record-kill';
import { DropYield, Kill, KillArgs, YieldArgs } from './types';

@Resolver()
export class KillResolver {
  @Mutation(() => Kill, {
    description: "For the studio's game server. Rolls experience and drops, and advances goals.",
  })
  @Requires('kills.record')
  @Label('Recorded a kill', '记录击杀')
  async recordKill(@Args(() => KillArgs) args: KillArgs, @Ctx() { run, services }: MutationContext) {
    return run((command) => recordKill(command, args), await planKill(services, args));
  }

  @Query(() => [DropYield], { description: "From the draft: one for each range of rolls among the table's monsters." })
  @Requires('content.read')
  async dropYield(@Args(() => YieldArgs) args: YieldArgs, @Ctx() { content }: Context) {
    return dropYield((await content.draft()).content, args);
  }
}
