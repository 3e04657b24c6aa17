import { Prisma } from '../../../core/database';
import { escapeLike, fold } from '../../../core/text';
import type { Mentions } from '../../../hooks/feature';

export const ERASED = '[erased]';

/** An address, an outside id, or a handle such as `wren_42`, `wren4ever` or `heron409`. `Season2` and `Winter2026` are not. */
const DISTINCTIVE = /[@_]|\d{8}|(?:\d+\.){3}\d|:.*:|[a-z]{2}\d+[a-z]|[a-z]{3}[-.]?(?!20\d\d$)\d{3,}(?<!00)$/i;
const CREDIT =
  /(?:\b(?:thanks|thank you|congratulations|congrats|well done)(?: to)?,?|感谢|谢谢|恭喜|祝贺)(?: ?player|玩家)? ?$/i;
/** A word that describes the next one, as in "the Winter event", is no name. */
const PHRASE_END = /^(?:$|[\n.,;:!?)，。；：！？、）]|['’]s\b| \(| (?:and|for|who|was|has|had)\b)/u;
const INSIDE_SENTENCE = /[\p{L}\p{N},] \(?$/u;
const CONTEXT = 32;

export const isDistinctive = (term: string) => DISTINCTIVE.test(term);

interface Place {
  before: string;
  found: string;
  after: string;
}

const isAddressed = ({ before }: Place) => /(?:(?<![a-z0-9])@|(?:\bplayer|玩家) ?["“「])$/i.test(before);

/** "Thank you all" and "感谢支持" name nobody. */
const isThanked = ({ before, found, after }: Place) =>
  CREDIT.test(before) && /[A-Z\d]/.test(found) && PHRASE_END.test(after);

/** Enough in what is written about one player. An announcement quotes and capitalises its events and items too. */
const looksLikeName = ({ before, found, after }: Place) =>
  /[@"“「]$/u.test(before) ||
  (INSIDE_SENTENCE.test(before) && /^\p{Lu}\p{Ll}+(?: |$)/u.test(found) && PHRASE_END.test(after));

const spellingsOf = (terms: string[]) => [...new Set(terms.flatMap((term) => [term, fold(term)]))];

/** A term counts only as a whole word, or "ann" would be cut out of "banned". Scripts without spaces have no such edge. */
export function patternOf(terms: string[]): RegExp {
  const alternatives = spellingsOf(terms)
    .toSorted((a, b) => b.length - a.length)
    .map((term) => term.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`(?<![a-z0-9])(?:${alternatives.join('|') || '(?!)'})(?![a-z0-9])`, 'giu');
}

function cut(text: string, pattern: RegExp, isName: (place: Place) => boolean): string {
  return text.replace(pattern, (found: string, at: number) => {
    const end = at + found.length;
    const [before, after] = [text.slice(Math.max(0, at - CONTEXT), at), text.slice(end, end + CONTEXT)];
    return isName({ before, found, after }) ? ERASED : found;
  });
}

/**
 * `everyday` are those of the terms that are also ordinary words. Such a one is cut only where it is written as a name,
 * or stands in a text with another of the terms.
 */
export function mentionsOf(terms: string[], everyday: string[] = []): Mentions {
  const inJson = (term: string) => JSON.stringify(term).slice(1, -1);
  const patterns = spellingsOf([...terms, ...terms.map(inJson)]).map((term) => `%${escapeLike(term)}%`);
  const isWord = (term: string) => everyday.map(fold).includes(fold(term));
  const any = patternOf(terms);
  const certain = patternOf(terms.filter((term) => !isWord(term)));
  const distinctive = new Set(terms.filter(isDistinctive).map(fold));
  return {
    in: (column) => ({
      OR: spellingsOf(terms).map((term) => ({ [column]: { contains: escapeLike(term), mode: 'insensitive' } })),
    }),
    within: (value) => Prisma.sql`(${value})::text ILIKE ANY(${patterns}::text[])`,
    remove(text) {
      const namesThePlayer = text.search(certain) >= 0;
      return cut(text, any, (place) => namesThePlayer || looksLikeName(place));
    },
    removeEvident: (text) =>
      cut(
        text,
        any,
        (place) =>
          distinctive.has(fold(place.found)) || isAddressed(place) || (isThanked(place) && !isWord(place.found)),
      ),
  };
}
