import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Batched, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { adjustBalance } from './adjust-balance';
import { AdjustmentArgs, LedgerArgs, LedgerEntryConnection, LedgerEntryView, WalletConnection } from './admin-types';
import { withWallets } from './plan';
import { findLedgerEntry, listLedger, toLedgerEntryView } from './read-ledger';
import { listWallets } from './read-wallets';

@Resolver()
export class WalletResolver {
  @Query(() => WalletConnection, { description: "The account's balances, then those of its characters." })
  @Requires('economy.read')
  wallets(@IdArg('accountId') accountId: string, @Args(() => PageArgs) page: PageArgs, @Ctx() context: Context) {
    return listWallets(context, accountId, page);
  }

  @Query(() => LedgerEntryConnection, { description: 'Newest first.' })
  @Requires('economy.read')
  @Label('Ledger', '货币流水')
  @Help(
    'Every change of every balance. Search for a whole username or support code, the name of an offer or a level, a reason, or an id.',
    '所有余额的每一次变动。可搜索完整的用户名、客服码、商品或关卡的名称、原因，或 ID。',
  )
  @Resource({
    group: 'economy',
    icon: 'wallet',
    title: 'cause',
    columns: [
      'cause',
      'amount',
      'currencyId',
      'balanceAfter',
      'subjectName',
      'accountId',
      'actorName',
      'releaseVersion',
      'at',
    ],
    detail: 'ledgerEntry',
  })
  ledgerEntries(@Args(() => LedgerArgs) args: LedgerArgs, @Ctx() context: Context) {
    return listLedger(context, args);
  }

  @Query(() => LedgerEntryView, { nullable: true })
  @Requires('economy.read')
  ledgerEntry(@IdArg() id: string, @Ctx() context: Context) {
    return findLedgerEntry(context, id);
  }

  @Mutation(() => LedgerEntryView)
  @Requires('economy.grant')
  @Batched()
  @Label('Adjust balance', '调整余额')
  @Help('Takes effect at once, and stays in the ledger under your name.', '立即生效，并以你的名义永久记入流水。')
  @Action({ on: 'Account', target: 'accountId', icon: 'coins' })
  @Shows({ own: ['balances'] })
  async adjustBalance(@Args(() => AdjustmentArgs) args: AdjustmentArgs, @Ctx() context: MutationContext) {
    const plan = withWallets(args.accountId, args.characterId);
    const entry = await context.run((command) => adjustBalance(command, args), plan);
    return toLedgerEntryView(context, { ...entry, note: { actorName: context.actor.name, reason: args.reason } });
  }
}
