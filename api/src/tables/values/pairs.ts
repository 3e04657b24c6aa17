import { textIn } from '../cells';
import type { Cell } from '../types';

export type Pair = [name: string, amount: string];

/** A comma parts two pairs only if a whole one follows, so that gold:1,000 stays together. */
const SEPARATOR = /[\r\n|｜;；、]|[,，](?=[^,，|｜;；、\r\n:：=*×]*[:：=*×])/;
/** An id may hold a colon itself, so the amount follows the last mark. */
const PAIR = /^(.+)[:：=*×]([^:：=*×]+)$/;

/** Reads "gold:200|gems:20". Undefined for any other cell, JSON included. */
export function splitPairs(cell: Cell): Pair[] | undefined {
  const text = textIn(cell)?.trim();
  if (!text || /^[[{"]/.test(text)) return undefined;
  const pairs: Pair[] = [];
  for (const item of text.split(SEPARATOR).filter((part) => part.trim() !== '')) {
    const [, name, amount] = (item.length <= 200 && PAIR.exec(item.trim())) || [];
    if (!name || !amount) return undefined;
    pairs.push([name.trim(), amount.trim()]);
  }
  return pairs.length > 0 ? pairs : undefined;
}
