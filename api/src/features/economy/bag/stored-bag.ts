import type { Command } from '../../../core/command';
import type { BagCell, Tx } from '../../../core/database';
import { Bag } from './bag';

export type Cell = Omit<BagCell, 'characterId'>;

export function readBag(reader: Tx, characterId: string): Promise<Cell[]> {
  return reader.$queryRaw`SELECT slot, "itemId", quantity FROM "BagCell" WHERE "characterId" = ${characterId} ORDER BY slot`;
}

/** Applies `change` to the bag of a character whose account is locked, and writes the cells that differ. */
export async function changeBag(
  { tx, release }: Command,
  characterId: string,
  change: (bag: Bag) => void,
): Promise<Cell[]> {
  const before = new Map((await readBag(tx, characterId)).map(({ slot, ...stack }) => [slot, stack]));
  const bag = new Bag(release, new Map(before));
  change(bag);

  const cells = bag.list();
  const emptied = [...before.keys()].filter((slot) => !bag.cells.has(slot));
  const changed = cells.filter(({ slot, itemId, quantity }) => {
    const held = before.get(slot);
    return held?.itemId !== itemId || held.quantity !== quantity;
  });
  await tx.$executeRaw`
    WITH emptied AS (DELETE FROM "BagCell" WHERE "characterId" = ${characterId} AND slot = ANY(${emptied}::int[]))
    INSERT INTO "BagCell" ("characterId", slot, "itemId", quantity)
    SELECT ${characterId}, * FROM jsonb_to_recordset(${JSON.stringify(changed)}::jsonb) AS c(slot int, "itemId" text, quantity int)
    ON CONFLICT ("characterId", slot) DO UPDATE SET "itemId" = EXCLUDED."itemId", quantity = EXCLUDED.quantity`;
  return cells;
}
