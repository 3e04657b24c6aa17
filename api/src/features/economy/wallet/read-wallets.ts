import type { PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { listCharacters } from '../../players/characters';
import type { WalletView } from './admin-types';
import { Currency } from './currency';
import { NO_CHARACTER } from './ledger';
import { startingBalances } from './open-wallets';

/** Looking at a player opens none of their wallets. */
export async function listWallets({ services, release }: Context, accountId: string, page: PageArgs) {
  const { client } = services.db;
  const stored = await client.wallet.findMany({ where: { accountId } });
  const isPlayer = (await client.account.count({ where: { id: accountId, erasedAt: null } })) > 0;
  const owners = isPlayer ? [undefined, ...(await listCharacters(client, accountId))] : [];

  const toCome = owners.flatMap((character) =>
    [...startingBalances(release, character)]
      .map(([currencyId, amount]) => ({
        characterId: character?.id ?? NO_CHARACTER,
        currencyId,
        amount,
        opened: false,
      }))
      .filter(
        ({ characterId, currencyId }) =>
          !stored.some((held) => held.characterId === characterId && held.currencyId === currencyId),
      ),
  );
  const views = [
    ...stored.map((wallet) => ({ ...wallet, amount: Number(wallet.balance), opened: true })),
    ...toCome,
  ].map((wallet): WalletView => ({
    ...wallet,
    characterId: wallet.characterId || null,
    published: release.find(Currency, wallet.currencyId) !== undefined,
  }));
  return pageInMemory(views, page, ({ characterId, currencyId }) => [characterId ?? NO_CHARACTER, currencyId]);
}
