import { Field, ID, ObjectType } from 'type-graphql';
import { runCommand, type Command } from '../../../core/command';
import { readerOver } from '../../../core/database';
import type { Context } from '../../../graphql/context';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { lockAccount } from '../../players/accounts';
import { heldIn, NO_CHARACTER, upToDate, walletsOf, type StoredWallets } from './ledger';
import { openWallets, startingBalances, type WalletCharacter } from './open-wallets';
import { hasMoved, refilled, refillTimes, type Held } from './refill';
import type { Moment } from './refill-history';
import { regenerationOf } from './regeneration';

@ObjectType()
export class Balance {
  @Field(() => ID)
  currencyId!: string;

  @Field(() => SafeInt)
  amount!: number;

  @Field(() => DateTime, { nullable: true, description: 'Null unless the currency refills and is below its cap.' })
  nextRefillAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When it will have refilled to its cap.' })
  fullAt!: Date | null;
}

type Wallets = Map<string, Held>;
type Owner = WalletCharacter & { createdAt: Date };

/** Null when something has to be stored first. */
async function unchanged(moment: Moment, stored: Wallets, character?: Owner): Promise<Wallets | null> {
  if ([...startingBalances(moment.release, character).keys()].some((id) => !stored.has(id))) return null;
  const wallets: Wallets = new Map();
  for (const [currencyId, held] of stored) {
    const current = await refilled(moment, currencyId, held);
    if (hasMoved(held, current)) return null;
    wallets.set(currencyId, current);
  }
  return wallets;
}

async function store(command: Command, accountId: string, character?: Owner): Promise<Wallets> {
  const characterId = character?.id ?? NO_CHARACTER;
  const locked = command.locked ?? (await lockAccount(command.tx, accountId));
  await openWallets({ ...command, locked }, accountId, character);
  const wallets = await command.read(walletsOf(accountId, characterId));
  for (const currencyId of wallets.keys()) await upToDate(command, { accountId, characterId, currencyId });
  return wallets;
}

/**
 * Whatever a player sees is in the ledger, so showing them their balances opens the wallets that they lack and records
 * what has refilled. Includes a currency that is no longer published, since the player still has it.
 */
export async function balancesOf(
  { services, release, audiences, actor }: Context,
  accountId: string,
  character?: Owner,
  loaded?: StoredWallets,
): Promise<Balance[]> {
  const moment = { read: readerOver(services.db.client), release, audiences, now: services.clock.now() };
  const ofOwner = walletsOf(accountId, character?.id);
  const wallets =
    (await unchanged(moment, loaded ? heldIn(loaded) : await moment.read(ofOwner), character)) ??
    (await runCommand(
      services,
      { action: 'openWallets', actor, audited: false },
      (command) => store({ ...command, release }, accountId, character),
      { accountId, reads: [ofOwner] },
    ));
  return [...wallets]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, held]) => ({ currencyId: id, amount: held.balance, ...refillTimes(held, regenerationOf(release, id)) }));
}
