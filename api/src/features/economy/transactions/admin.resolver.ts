import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { MutationContext } from '../../../graphql/context';
import { Batched, Label, Requires } from '../../../graphql/directives/decorators';
import { stateRowOf } from '../../players/state';
import { withWallets } from '../wallet';
import { transact } from './transact';
import { TransactArgs, TransactResult } from './types';

@Resolver()
export class TransactResolver {
  @Mutation(() => TransactResult, { description: 'Spends, rewards and writes player state: all of it, or none.' })
  @Requires('economy.grant')
  @Batched()
  @Label("Change by the studio's server", '工作室服务器的变更')
  transact(@Args(() => TransactArgs) args: TransactArgs, @Ctx() { run }: MutationContext) {
    const { accountId, characterId, state } = args;
    const rows = (state ?? []).map(({ plural, id }) => stateRowOf(accountId, plural, id ?? undefined));
    return run((command) => transact(command, args), withWallets(accountId, characterId, ...rows));
  }
}
