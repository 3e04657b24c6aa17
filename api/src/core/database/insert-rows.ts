import { Prisma } from '../../generated/prisma/client';
import type { Tx } from './database';

type Models = Prisma.TypeMap['model'];
export type NewRow<Model extends keyof Models> = Exclude<
  Models[Model]['operations']['createMany']['args']['data'],
  unknown[]
>;

/** `createMany` for thousands of rows: one statement, in their order. A column that only some rows have is null in the rest. */
export async function insertRows<Model extends keyof Models>(
  tx: Tx,
  model: Model,
  rows: NewRow<Model>[],
): Promise<void> {
  if (rows.length === 0) return;
  const table = Prisma.raw(`"${model}"`);
  const names = new Set(rows.flatMap((row) => Object.keys(row)));
  const columns = Prisma.raw([...names].map((name) => `"${name}"`).join(', '));
  await tx.$executeRaw`
    INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM jsonb_populate_recordset(null::${table}, ${JSON.stringify(rows)}::jsonb)`;
}
