import { readerOver } from '../../../core/database';
import type { PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { releaseOfPlayer } from '../../players/accounts';
import { listCharacters } from '../../players/characters';
import type { WalletView } from './admin-types';
import { Currency } from './currency';
import { NO_CHARACTER } from './ledger';
import { startingBalances } from './open-wallets';
import { firstRefillAt, refilled, refillTimes, type Held } from './refill';
import { regenerationOf } from './regeneration';

/** What the player would see. Looking at a player opens none of their wallets, and records no refill. */
export async function listWallets(context: Context, accountId: string, page: PageArgs) {
  const { services, audiences } = context;
  const release = await releaseOfPlayer(context, accountId);
  const { client } = services.db;
  const moment = { read: readerOver(client), release, audiences, now: services.clock.now() };
  const stored = await client.wallet.findMany({ where: { accountId } });
  const account = await client.account.findFirst({ where: { id: accountId, erasedAt: null } });
  const characters = account ? await listCharacters(client, accountId) : [];

  async function viewOf(characterId: string, currencyId: string, held: Held, opened: boolean): Promise<WalletView> {
    const isInPlay = account && (!characterId || characters.some(({ id }) => id === characterId));
    const current = isInPlay ? await refilled(moment, currencyId, held) : { ...held, refilledAt: null };
    return {
      ...{ characterId: characterId || null, currencyId, opened },
      ...{ amount: current.balance, refilled: current.balance - held.balance },
      nextRefillAt: refillTimes(current, regenerationOf(release, currencyId)).nextRefillAt,
      published: release.find(Currency, currencyId) !== undefined,
    };
  }

  const views: WalletView[] = [];
  for (const { characterId, currencyId, balance, refilledAt } of stored) {
    const held = { balance: Number(balance), refilledAt: refilledAt?.getTime() ?? null };
    views.push(await viewOf(characterId, currencyId, held, true));
  }
  for (const owner of account ? [account, ...characters] : []) {
    const character = characters.find((each) => each === owner);
    const characterId = character?.id ?? NO_CHARACTER;
    for (const [currencyId, balance] of startingBalances(release, character)) {
      if (stored.some((held) => held.characterId === characterId && held.currencyId === currencyId)) continue;
      const refilledAt =
        regenerationOf(release, currencyId) && (await firstRefillAt(moment, currencyId, owner.createdAt));
      views.push(await viewOf(characterId, currencyId, { balance, refilledAt }, false));
    }
  }
  return pageInMemory(views, page, ({ characterId, currencyId }) => [characterId ?? NO_CHARACTER, currencyId]);
}
