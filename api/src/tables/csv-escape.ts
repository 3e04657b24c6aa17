import type { Cell } from './types';

/** A spreadsheet saves a failed formula in a text file as its code. */
const ERROR_CODE = /^#(?:REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|N\/A|SPILL!|CALC!)$/;
const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** How other programs keep a spreadsheet from dropping leading zeros. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** Apostrophes of the text's own are looked past, which lets reading undo the escape exactly. */
function needsEscape(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return FORMULA_START.test(bare) || ERROR_CODE.test(bare);
}

export function escapeField(text: string): string {
  return needsEscape(text) ? `'${text}` : text;
}

export function cellOfField(field: string): Cell {
  if (field.trim() === '') return null;
  if (field.startsWith("'")) return needsEscape(field) ? field.slice(1) : field;
  if (ERROR_CODE.test(field)) return { kind: 'error', code: field };
  return TEXT_FORMULA.exec(field)?.[1] ?? field;
}
