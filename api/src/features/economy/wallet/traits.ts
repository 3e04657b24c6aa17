import { Prisma } from '../../../core/database';
import type { TraitContext, TraitSource } from '../../../hooks/trait';
import { Currency } from './currency';
import { NO_CHARACTER } from './ledger';
import { regenerationOf } from './regeneration';

const { sql } = Prisma;

/** A refill that is not yet in the ledger counts too, under today's terms. */
function balanceIn({ accountId, content, now, of }: TraitContext, characterId: string | Prisma.Sql): Prisma.Sql {
  const terms = regenerationOf(content, of ?? '');
  const balance = terms
    ? sql`greatest(balance, least(${terms.upTo}::bigint, balance + ${terms.amount}::bigint *
        coalesce(floor(extract(epoch FROM ${now} - "refilledAt") / ${terms.everySeconds}::int), 0)))`
    : sql`balance`;
  return sql`(SELECT ${balance} FROM "Wallet"
    WHERE "accountId" = ${accountId} AND "characterId" = ${characterId} AND "currencyId" = ${of})`;
}

/** A wallet that has not been opened yet holds what it will start with. */
function balanceOf(player: TraitContext): Prisma.Sql {
  const { owner, startingBalance } = player.content.get(Currency, player.of ?? '');
  if (owner === 'ACCOUNT') return sql`coalesce(${balanceIn(player, NO_CHARACTER)}, ${startingBalance}::bigint)`;
  return sql`(
    SELECT coalesce(sum(coalesce(${balanceIn(player, sql`holder.id`)}, ${startingBalance}::bigint * "hasStarterKit"::int)), 0)
    FROM "Character" holder WHERE "accountId" = ${player.accountId} AND "deletedAt" IS NULL)`;
}

export const balanceTraits: TraitSource = () => [
  {
    id: 'balance',
    label: ['Balance', '余额'],
    help: ['A currency that characters hold is added up over all of them.', '角色货币按玩家所有角色的总和计算。'],
    kind: 'NUMBER',
    of: { label: ['Currency', '货币'], reference: 'Currency' },
    max: Number.MAX_SAFE_INTEGER,
    permission: 'economy.read',
    sql: balanceOf,
  },
];
