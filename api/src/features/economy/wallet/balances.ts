import { Field, ID, ObjectType } from 'type-graphql';
import { runCommand } from '../../../core/command';
import type { Context } from '../../../graphql/context';
import { SafeInt } from '../../../graphql/scalars';
import { lockAccount } from '../../players/accounts';
import { NO_CHARACTER } from './ledger';
import { openWallets, startingBalances, type WalletCharacter } from './open-wallets';

@ObjectType()
export class Balance {
  @Field(() => ID)
  currencyId!: string;

  @Field(() => SafeInt)
  amount!: number;
}

/** Showing a player their balances is a first use too, so that whatever they see is in the ledger. Says whether any was missing. */
export async function openMissingWallets(
  context: Context,
  held: Balance[],
  accountId: string,
  character?: WalletCharacter,
): Promise<boolean> {
  const { services, release, actor } = context;
  const published = [...startingBalances(release, character).keys()];
  if (published.every((id) => held.some(({ currencyId }) => currencyId === id))) return false;

  await runCommand(services, { action: 'openWallets', actor, audited: false }, async (command) => {
    await lockAccount(command.tx, accountId);
    await openWallets({ ...command, release }, accountId, character);
  });
  return true;
}

/** Includes a currency that is no longer published, since the player still has it. */
export async function balancesOf(context: Context, accountId: string, character?: WalletCharacter): Promise<Balance[]> {
  const read = async () => {
    const where = { accountId, characterId: character?.id ?? NO_CHARACTER };
    const wallets = await context.services.db.client.wallet.findMany({ where, orderBy: { currencyId: 'asc' } });
    return wallets.map(({ currencyId, balance }) => ({ currencyId, amount: Number(balance) }));
  };
  const held = await read();
  return (await openMissingWallets(context, held, accountId, character)) ? read() : held;
}
