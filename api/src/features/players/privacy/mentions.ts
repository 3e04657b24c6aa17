import { Prisma } from '../../../core/database';
import { escapeLike, fold } from '../../../core/text';
import type { Mentions } from '../../../hooks/feature';

export const ERASED = '[erased]';

/** Letters, spaces and hyphens, with a capital at most at the start of a word: it might be an ordinary phrase. */
const PLAIN = /^\p{L}[\p{Ll}\p{Lo}\p{M}]*(?:[ -]\p{L}[\p{Ll}\p{Lo}\p{M}]*)*$/u;
/** What follows is written as a name: after @ or a quote, or with a capital inside a sentence. */
const NAME_SIGN = /[@"“「]$/u;
const INSIDE_SENTENCE = /[\p{L}\p{N},] \(?$/u;

export const isPlain = (name: string) => PLAIN.test(name) || /^\p{N}{1,4}$|^.$/u.test(name);

const spellingsOf = (terms: string[]) => [...new Set(terms.flatMap((term) => [term, fold(term)]))];

/** A term counts only as a whole word, or "ann" would be cut out of "banned". Scripts without spaces have no such edge. */
export function patternOf(terms: string[]): RegExp {
  const alternatives = spellingsOf(terms)
    .toSorted((a, b) => b.length - a.length)
    .map((term) => term.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`(?<![a-z0-9])(?:${alternatives.join('|') || '(?!)'})(?![a-z0-9])`, 'giu');
}

function remover(terms: string[], words: string[]): (text: string) => string {
  const doubtful = new Set(words.map(fold));
  const [any, certain] = [patternOf(terms), patternOf(terms.filter((term) => !doubtful.has(fold(term))))];
  return (text) => {
    const namesThePlayer = text.search(certain) >= 0;
    return text.replace(any, (found: string, at: number) => {
      const before = text.slice(Math.max(0, at - 4), at);
      const isName = NAME_SIGN.test(before) || (INSIDE_SENTENCE.test(before) && /^\p{Lu}\P{Lu}/u.test(found));
      return namesThePlayer || isName ? ERASED : found;
    });
  };
}

/**
 * `everyday` are those of the terms that are also ordinary words. Such a one is cut only where it is written as a name,
 * or stands in a text with another of the terms.
 */
export function mentionsOf(terms: string[], everyday: string[] = []): Mentions {
  const inJson = (term: string) => JSON.stringify(term).slice(1, -1);
  const patterns = spellingsOf([...terms, ...terms.map(inJson)]).map((term) => `%${escapeLike(term)}%`);
  return {
    in: (column) => ({
      OR: spellingsOf(terms).map((term) => ({ [column]: { contains: escapeLike(term), mode: 'insensitive' } })),
    }),
    within: (value) => Prisma.sql`(${value})::text ILIKE ANY(${patterns}::text[])`,
    remove: remover(terms, everyday),
    removeEvident: remover(terms, terms.filter(isPlain)),
  };
}
