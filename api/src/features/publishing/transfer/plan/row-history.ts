import type { Tx } from '../../../../core/database';
import { isJsonObject, type JsonObject } from '../../../../core/json';
import { inBatches } from '../../../../core/pace';

/** What an import asks about one collection's past. */
export class RowHistory {
  constructor(
    private readonly reader: Tx,
    private readonly collection: string,
  ) {}

  /** The ids of the rows that were added or edited after an instant. */
  async touchedAfter(instant: Date): Promise<Set<string>> {
    const where = { collection: this.collection, at: { gt: instant } };
    return new Set(
      (await this.reader.rowRevision.findMany({ where, select: { rowId: true } })).map(({ rowId }) => rowId),
    );
  }

  /** By row id, the states that the draft or a release has held. */
  async statesOf(ids: string[]): Promise<Map<string, JsonObject[]>> {
    const states = new Map<string, JsonObject[]>();
    await inBatches(ids, async (batch) => {
      const found = await this.reader.sql<{ rowId: string; state: unknown }[]>`
        SELECT "rowId", before AS state FROM "RowRevision" WHERE collection = ${this.collection} AND "rowId" = ANY(${batch})
        UNION SELECT "rowId", data FROM "ReleasedRow" WHERE collection = ${this.collection} AND "rowId" = ANY(${batch})`;
      for (const { rowId, state } of found)
        if (isJsonObject(state)) states.set(rowId, [...(states.get(rowId) ?? []), state]);
    });
    return states;
  }
}
