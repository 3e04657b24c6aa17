import { isDeepStrictEqual } from 'node:util';
import { Prisma, type Tx } from '../../../core/database';
import type { Mentions } from '../../../hooks/feature';
import type { MessageTranslation } from './message-text';

interface Texts {
  title: string;
  body: string;
  translations: unknown;
}

/** Converts a stored message's titles and bodies. A language's tag is no text, though a player may be named like one. */
export function mapMessage({ title, body, translations }: Texts, convert: (text: string) => string) {
  return {
    title: convert(title),
    body: convert(body),
    translations: (translations as MessageTranslation[]).map(({ locale, title, body }) => {
      return { locale, title: convert(title), body: convert(body) };
    }),
  };
}

/** Cuts an erased player's names out of messages that were written for many, in every language. Gives their ids. */
export async function scrubMessages(tx: Tx, table: Prisma.ModelName, mentions: Mentions): Promise<string[]> {
  const name = Prisma.raw(`"${table}"`);
  const rows = await tx.sql<(Texts & { id: string })[]>`
    SELECT id, title, body, translations FROM ${name}
    WHERE ${mentions.within(Prisma.sql`concat_ws(' ', title, body, translations)`)} ORDER BY id FOR NO KEY UPDATE`;
  const changed: string[] = [];
  for (const { id, ...texts } of rows) {
    const { title, body, translations } = mapMessage(texts, mentions.removeEvident);
    if (isDeepStrictEqual({ title, body, translations }, texts)) continue;
    await tx.exec`
      UPDATE ${name} SET title = ${title}, body = ${body}, translations = ${JSON.stringify(translations)}::jsonb
      WHERE id = ${id}`;
    changed.push(id);
  }
  return changed;
}
