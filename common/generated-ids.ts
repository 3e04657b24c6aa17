/** The id that a row gets when nobody gives it one, or the hash in an uploaded picture's path. */
const GENERATED = /\b(?:r[0-9a-f]{11}|[0-9a-f]{64})\b/g;

/** Random digits hold many short words and numbers by chance, so they count only for a word that has them whole. */
export function holdsWord(text: string, word: string): boolean {
  return text.includes(word) && (word.search(GENERATED) >= 0 || text.replace(GENERATED, '\n').includes(word));
}
