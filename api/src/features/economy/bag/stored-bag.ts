import type { Command } from '../../../core/command';
import { defineRead, defineWrite, Prisma, recordsetOf, rowsBy, type BagCell, type Tx } from '../../../core/database';
import { Bag, type Stack } from './bag';

export type Cell = Omit<BagCell, 'characterId'>;

export function readBag(reader: Tx, characterId: string): Promise<Cell[]> {
  return reader.sql`SELECT slot, "itemId", quantity FROM "BagCell" WHERE "characterId" = ${characterId} ORDER BY slot`;
}

/** A character's stacks by cell. */
export const bagOf = defineRead(async (tx, characterIds: readonly string[]) => {
  const cells = await tx.sql<BagCell[]>`SELECT * FROM "BagCell" WHERE "characterId" = ANY(${characterIds}::text[])`;
  return rowsBy(characterIds, cells, 'characterId').map(
    (held) => new Map<number, Stack>(held.map(({ slot, itemId, quantity }) => [slot, { itemId, quantity }])),
  );
});

/** One with no quantity is emptied. */
const changedCell = defineWrite<BagCell>(
  (cells) => Prisma.sql`
    WITH cell AS (SELECT * FROM ${recordsetOf('BagCell', cells)}), emptied AS (
      DELETE FROM "BagCell" WHERE "characterId" = ANY(${cells.map(({ characterId }) => characterId)}::text[])
        AND ("characterId", slot) IN (SELECT "characterId", slot FROM cell WHERE quantity = 0)
    )
    INSERT INTO "BagCell" SELECT * FROM cell WHERE quantity <> 0
    ON CONFLICT ("characterId", slot) DO UPDATE SET "itemId" = EXCLUDED."itemId", quantity = EXCLUDED.quantity`,
  ({ characterId, slot }) => `${characterId} ${slot}`,
);

/** Applies `change` to the bag of a character whose account is locked. If it throws, the bag stays as it was. */
export async function changeBag(
  { read, write, release }: Command,
  characterId: string,
  change?: (bag: Bag) => void,
): Promise<Cell[]> {
  const held = await read(bagOf(characterId));
  const bag = new Bag(release, new Map(held));
  change?.(bag);

  for (const slot of new Set([...held.keys(), ...bag.cells.keys()])) {
    const [before, after] = [held.get(slot), bag.cells.get(slot)];
    if (before?.itemId === after?.itemId && before?.quantity === after?.quantity) continue;
    write(changedCell({ characterId, slot, ...(after ?? { itemId: '', quantity: 0 }) }));
    if (after) held.set(slot, after);
    else held.delete(slot);
  }
  return bag.list();
}
