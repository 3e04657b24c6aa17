import type { Command } from '../../../core/command';
import { defineRead } from '../../../core/database';
import { notFound } from '../../../core/errors';

const creationOf = defineRead(async (tx, ids: readonly string[]) => {
  const rows = await tx.sql<{ id: string; createdAt: Date }[]>`
    SELECT id, "createdAt" FROM "Account" WHERE id = ANY(${ids}::text[])`;
  return ids.map((id) => rows.find((row) => row.id === id)?.createdAt);
});

export async function createdAtOf({ locked, read }: Command, accountId: string): Promise<Date> {
  const time = locked?.id === accountId ? locked.createdAt : await read(creationOf(accountId));
  if (!time) throw notFound('account', accountId);
  return new Date(time);
}
