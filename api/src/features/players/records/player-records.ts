import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import type { JsonObject } from '../../../core/json';

/**
 * One kind of row that a module keeps for each player. It needs no migration, and is backed up, exported and erased
 * with the player even after the module has gone. Lock the account before writing.
 */
export class PlayerRecords<Row extends JsonObject & { id: string }> {
  constructor(private readonly kind: string) {}

  async find(reader: Tx, accountId: string, id: string): Promise<Row | undefined> {
    const where = { accountId_kind_id: { accountId, kind: this.kind, id } };
    return (await reader.playerRecord.findUnique({ where }))?.data as Row | undefined;
  }

  async list(reader: Tx, accountId: string): Promise<Row[]> {
    const stored = await reader.playerRecord.findMany({
      where: { accountId, kind: this.kind },
      orderBy: { id: 'asc' },
    });
    return stored.map(({ data }) => data as Row);
  }

  async put({ tx, now }: Command, accountId: string, row: Row): Promise<Row> {
    const key = { accountId, kind: this.kind, id: row.id };
    await tx.playerRecord.upsert({
      where: { accountId_kind_id: key },
      create: { ...key, data: row, updatedAt: now },
      update: { data: row, updatedAt: now, revision: { increment: 1 } },
    });
    return row;
  }

  async remove({ tx }: Command, accountId: string, id: string): Promise<void> {
    await tx.playerRecord.deleteMany({ where: { accountId, kind: this.kind, id } });
  }
}
