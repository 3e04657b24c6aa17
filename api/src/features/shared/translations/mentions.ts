import { isDeepStrictEqual } from 'node:util';
import { Prisma, type Tx } from '../../../core/database';
import { mapText, type Json } from '../../../core/json';
import type { Mentions } from '../../../hooks/feature';

interface Texts {
  title: string;
  body: string;
  translations: Json;
}

/** Cuts an erased player's names out of messages that were written for many, in every language. Gives their ids. */
export async function scrubMessages(tx: Tx, table: Prisma.ModelName, mentions: Mentions): Promise<string[]> {
  const name = Prisma.raw(`"${table}"`);
  const rows = await tx.$queryRaw<(Texts & { id: string })[]>`
    SELECT id, title, body, translations FROM ${name}
    WHERE ${mentions.within(Prisma.sql`concat_ws(' ', title, body, translations)`)} ORDER BY id FOR NO KEY UPDATE`;
  const remove = mentions.removeEvident;
  const changed: string[] = [];
  for (const { id, ...texts } of rows) {
    const [title, body, translations] = [remove(texts.title), remove(texts.body), mapText(texts.translations, remove)];
    if (isDeepStrictEqual({ title, body, translations }, texts)) continue;
    await tx.$executeRaw`
      UPDATE ${name} SET title = ${title}, body = ${body}, translations = ${JSON.stringify(translations)}::jsonb
      WHERE id = ${id}`;
    changed.push(id);
  }
  return changed;
}
