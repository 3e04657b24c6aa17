import { readingsOf } from '../../../core/look-alikes';
import { fold } from '../../../core/text';

const WITH_MARKS = /\P{M}\p{M}*/gu;
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}/u;
const ACCENTS = /[\u0300-\u036F]/g;
/** What is put between letters to slip a word through. A comma or 。 ends a phrase, so it is not among them. */
const GAP = /^[\s\u2800._\-*·•・~/\\+^#=]/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}ー]/u;
const STAND_INS: Record<string, string | undefined> = {
  ...{ 0: 'o', 1: 'il', 3: 'e', 4: 'a', 5: 's', 7: 't' },
  ...{ '@': 'a', $: 's', '!': 'i', '|': 'il' },
};
const SHORTEST_SPELLED_OUT = 3;

/** One character as it is seen, or a run of gaps. */
interface Sign {
  start: number;
  end: number;
  kind: 'letter' | 'unspaced' | 'digit' | 'gap' | 'other';
  /** What it may stand for. The first is what it is. */
  readings: string[];
  startsWord: boolean;
  endsWord: boolean;
}

function kindOf(plain: string): Sign['kind'] {
  if (GAP.test(plain)) return 'gap';
  if (UNSPACED.test(plain)) return 'unspaced';
  if (/^\p{L}/u.test(plain)) return 'letter';
  return /^\p{N}/u.test(plain) ? 'digit' : 'other';
}

/** An accent that a listed word lacks is ignored, and one that it has is needed: "coño" does not find "cono". */
function readingsFor(typed: string, plain: string): string[] {
  const forms = [plain, typed].flatMap((form) => [form, form.normalize('NFD').replace(ACCENTS, '')]);
  return [...new Set([...[...new Set(forms)].flatMap(readingsOf), ...Array.from(STAND_INS[plain] ?? '')])];
}

const runsInto = (sign: Sign, neighbour?: Sign) =>
  sign.kind !== 'unspaced' && (neighbour?.kind === 'letter' || (neighbour?.kind === 'digit' && sign.kind === 'digit'));

function signsOf(text: string): Sign[] {
  const signs: Sign[] = [];
  for (const { 0: typed, index: start } of text.matchAll(WITH_MARKS)) {
    const plain = fold(typed);
    const [kind, last] = [kindOf(plain), signs.at(-1)];
    if (INVISIBLE.test(typed) || (kind === 'gap' && (!last || last.kind === 'gap'))) continue;
    const readings = kind === 'gap' ? [' '] : readingsFor(typed, plain);
    const sign = { start, end: start + typed.length, kind, readings, startsWord: true, endsWord: true };
    sign.startsWord = !runsInto(sign, last);
    if (last) last.endsWord = !runsInto(last, sign);
    signs.push(sign);
  }
  // A gap means nothing at the end, or beside a script that has none.
  const counts = (neighbour?: Sign) => neighbour !== undefined && neighbour.kind !== 'unspaced';
  return signs.filter(({ kind }, at) => kind !== 'gap' || (counts(signs[at - 1]) && counts(signs[at + 1])));
}

/** The runs of single letters, as in "s.p.a.m", without their gaps. Joining longer pieces would find "pen is". */
function spelledOut(signs: Sign[]): Sign[][] {
  const runs: Sign[][] = [[]];
  for (const sign of signs) {
    if (sign.kind === 'gap') continue;
    if (sign.kind !== 'unspaced' && sign.startsWord && sign.endsWord) runs.at(-1)?.push(sign);
    else runs.push([]);
  }
  return runs.filter((run) => run.length >= SHORTEST_SPELLED_OUT);
}

const keyOf = (signs: Sign[]) => signs.map(({ readings }) => readings[0]).join('');
const hasLetter = (signs: Sign[]) => signs.some(({ kind }) => kind === 'letter');

export const isFindable = (word: string): boolean => keyOf(signsOf(word)) !== '';

/** Finds listed words in a time that follows the length of the text, however many there are. */
export class WordFilter {
  private readonly words = new Map<string, { insideWords: boolean; hasLetter: boolean }>();
  private readonly beginnings = new Set<string>();

  constructor(listed: readonly { word: string; insideWords: boolean }[]) {
    for (const { word, insideWords } of listed) {
      const signs = signsOf(word);
      const key = keyOf(signs);
      const isAnywhere = insideWords || this.words.get(key)?.insideWords === true;
      this.words.set(key, { insideWords: isAnywhere, hasLetter: hasLetter(signs) });
      for (let length = 1; length <= key.length; length++) this.beginnings.add(key.slice(0, length));
    }
  }

  /** The text with an asterisk for each character of a listed word, and otherwise as it was. */
  mask(text: string): string {
    if (this.words.size === 0) return text;
    const signs = signsOf(text);
    const hidden = new Uint8Array(text.length);
    for (const run of [signs, ...spelledOut(signs)]) {
      run.forEach(({ start }, from) => hidden.fill(1, start, this.endOfLongest(run, from)));
    }
    return text.replace(WITH_MARKS, (typed: string, at: number) => (hidden[at] ? '*' : typed));
  }

  /** Where in the text the longest word that starts with this sign ends, or else 0. */
  private endOfLongest(signs: Sign[], from: number): number {
    let [paths, longest] = [[''], 0];
    for (let at = from, sign = signs[at]; sign && paths.length > 0; sign = signs[++at]) {
      const { readings, endsWord } = sign;
      const longer = paths.flatMap((path) => readings.map((reading) => path + reading));
      paths = [...new Set(longer.filter((path) => this.beginnings.has(path)))];
      const isWhole = endsWord && signs[from]?.startsWord;
      const found = paths.flatMap((path) => this.words.get(path) ?? []).filter((word) => word.insideWords || isWhole);
      // A number such as 455 spells no word.
      if (found.some((word) => !word.hasLetter || hasLetter(signs.slice(from, at + 1)))) longest = sign.end;
    }
    return longest;
  }
}
