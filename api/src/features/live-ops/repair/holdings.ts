import { readerOver } from '../../../core/database';
import { NO_CHARACTER, refilled } from '../../economy/wallet';
import type { Amount } from './amounts';
import type { Planner } from './plan';
import type { IncidentRecord } from './records';

/** A wallet, or all of one item in one bag. */
export interface Holding extends Amount {
  accountId: string;
  characterId: string;
}

export interface Move {
  holding: Holding;
  amount: number;
  recordKey: string;
}

/** What these players hold of whatever the records name, with what has refilled. */
export async function readHoldings({ tx, audiences, now }: Planner, records: IncidentRecord[]): Promise<Holding[]> {
  const accountIds = [...new Set(records.map(({ accountId }) => accountId))];
  const ids = [...new Set(records.flatMap(({ price, gained }) => [price ?? [], gained].flat().map(({ id }) => id)))];
  const stored = await tx.sql<(Holding & { refilledAt: Date | null })[]>`
    SELECT 'CURRENCY' AS kind, "currencyId" AS id, "accountId", "characterId", balance::float8 AS amount, "refilledAt"
    FROM "Wallet" WHERE "accountId" = ANY(${accountIds}::text[]) AND "currencyId" = ANY(${ids}::text[])
    UNION ALL
    SELECT 'ITEM', "itemId", c."accountId", c.id, sum(quantity)::float8, NULL
    FROM "BagCell" JOIN "Character" c ON c.id = "characterId"
    WHERE c."accountId" = ANY(${accountIds}::text[]) AND "itemId" = ANY(${ids}::text[]) GROUP BY 2, 3, 4
    ORDER BY "characterId"`;
  const read = readerOver(tx);
  const served = await Promise.all(
    stored.map(async (row) => ({ ...row, release: await audiences.servedTo({ read }, row.accountId) })),
  );
  const holdings: Holding[] = [];
  for (const { refilledAt, release, ...holding } of served) {
    const moment = { read, release, audiences, now };
    const held = { balance: holding.amount, refilledAt: refilledAt?.getTime() ?? null };
    const { balance } = holding.kind === 'CURRENCY' ? await refilled(moment, holding.id, held) : held;
    holdings.push({ ...holding, amount: balance });
  }
  return holdings;
}

/** One player's holdings in memory. The preview and the job both work on it, so they cannot disagree. */
export class Purse {
  readonly moves: Move[] = [];

  constructor(private readonly holdings: Holding[]) {}

  /** Returns how much there was to take. */
  take(record: IncidentRecord, wanted: Amount): number {
    let left = wanted.amount;
    for (const holding of this.placesOf(record, wanted)) {
      const taken = Math.min(left, holding.amount);
      this.move(record, holding, -taken);
      left -= taken;
    }
    return wanted.amount - left;
  }

  /** Returns how much the wallet had room for. */
  give(record: IncidentRecord, due: Amount): number {
    const [wallet] = this.placesOf(record, due);
    if (!wallet) return 0;
    const given = Math.min(due.amount, Number.MAX_SAFE_INTEGER - wallet.amount);
    this.move(record, wallet, given);
    return given;
  }

  /** A claim of items alone does not say which character got them, so they are looked for in each bag. */
  private placesOf({ characterId }: IncidentRecord, { kind, id }: Amount): Holding[] {
    const isAnyBag = kind === 'ITEM' && characterId === null;
    return this.holdings.filter(
      (holding) =>
        holding.kind === kind &&
        holding.id === id &&
        (isAnyBag || [NO_CHARACTER, characterId].includes(holding.characterId)),
    );
  }

  private move({ key }: IncidentRecord, holding: Holding, amount: number): void {
    if (amount === 0) return;
    holding.amount += amount;
    this.moves.push({ holding, amount, recordKey: key });
  }
}
