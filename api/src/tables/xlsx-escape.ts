import { cleanText } from './cells';

const NEEDS_ESCAPE = /_(?=x[0-9A-Fa-f]{4})|(?![\t\n])[\p{Cc}\p{Noncharacter_Code_Point}\ufffd]/gu;

/** XLSX writes a character that XML cannot hold as _xHHHH_, and so too the underscore of text that looks like that. */
export function escapeXlsxText(text: string): string {
  const escapeUnit = (unit: string) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  // write-excel-file looks text up in a plain object, where it mistakes "constructor" for one that it has stored.
  if (text in Object.prototype) return text.replace(/^./, escapeUnit);
  return text.replace(NEEDS_ESCAPE, (character) => character.split('').map(escapeUnit).join(''));
}

export function unescapeXlsxText(text: string): string {
  if (!text.includes('_x')) return text;
  return cleanText(
    text.replace(/_x([0-9A-Fa-f]{4})_/g, (_match, hex: string) => String.fromCharCode(parseInt(hex, 16))),
  );
}
