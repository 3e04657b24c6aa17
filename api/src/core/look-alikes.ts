import { createRequire } from 'node:module';
import unhomoglyph from 'unhomoglyph';
import { fold } from './text';

/** With the blank Braille pattern and the empty note head, which are symbols that draw nothing. */
const BLANK = /[\s\u2800\u{1D159}]+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const OUTSIDE_ASCII = /\P{ASCII}/gu;

/** Stands for a letter that is a bare upright line in one of its cases, which passes for both i and l. */
const STROKE = '\0';
// The bundler drops the attribute that Node needs to import JSON.
const CONFUSABLES = createRequire(import.meta.url)('unhomoglyph/data.json') as Record<string, string>;
const PROTOTYPES = new Set(Object.values(CONFUSABLES));

/** Names are the same in either case, while Unicode often lists only one case of a letter. */
function prototypeOf(character: string): string {
  const prototype = unhomoglyph(character);
  if (prototype === 'l' || unhomoglyph(character.toUpperCase()) === 'l') return STROKE;
  return prototype !== character || PROTOTYPES.has(character) ? prototype : unhomoglyph(character.toLowerCase());
}

function skeletonOf(name: string): string {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '').replace(BLANK, ' ').trim();
  return fold(visible.replace(OUTSIDE_ASCII, prototypeOf));
}

/** A key to look names up by: all that `lookAlike` share it, and so do a few that differ in an i or an l. */
export const lookOf = (name: string): string => skeletonOf(name).replaceAll(STROKE, 'l').replaceAll('i', 'l');

/** By Unicode's confusables (UTS 39). ASCII stays as it is, so that "modern" and "modem" are two names. */
export function lookAlike(one: string, other: string): boolean {
  const [a, b] = [skeletonOf(one), skeletonOf(other)];
  const matches = (unit: string, at: number) => unit === b[at] || unit === STROKE || b[at] === STROKE;
  return lookOf(one) === lookOf(other) && a.split('').every(matches);
}

/** What one character may pass for, decomposed: one reading, or an i and an l for a bare upright line. */
export function readingsOf(character: string): string[] {
  const skeleton = skeletonOf(character).normalize('NFD');
  return skeleton.includes(STROKE) ? ['i', 'l'].map((letter) => skeleton.replaceAll(STROKE, letter)) : [skeleton];
}

export function isBlankName(name: string): boolean {
  return !/[^\p{M}\p{Cf}]/u.test(name.replace(INVISIBLE, '').replace(BLANK, ''));
}
