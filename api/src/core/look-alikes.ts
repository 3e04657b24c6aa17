import unhomoglyph from 'unhomoglyph';
import { fold } from './text';

/** With the blank Braille pattern and the empty note head, which are symbols that draw nothing. */
const BLANK = /[\s\u2800\u{1D159}]+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const OUTSIDE_ASCII = /\P{ASCII}/gu;

function prototypeOf(character: string): string {
  const prototype = unhomoglyph(character);
  // Unicode files every capital I under the small l, which ASCII names tell apart.
  return prototype === 'l' && /\p{Lu}/u.test(character) ? 'i' : prototype;
}

/**
 * The same for names that look the same, by Unicode's confusables (UTS 39). ASCII stays as it is, so that "modern" and
 * "modem" are two names.
 */
export function lookOf(name: string): string {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '').replace(BLANK, ' ').trim();
  return fold(visible.replace(OUTSIDE_ASCII, prototypeOf));
}

export function isBlankName(name: string): boolean {
  return !/[^\p{M}\p{Cf}]/u.test(name.replace(INVISIBLE, '').replace(BLANK, ''));
}
