import { say, type Words } from '../../core/messages';
import { badFile } from '../limits';

const SAVE_AGAIN = say('saveAgain');
const startsWith = (bytes: Buffer, hex: string) => bytes.toString('hex', 0, hex.length / 2) === hex;

export const isZip = (bytes: Buffer) => startsWith(bytes, '504b0304') || startsWith(bytes, '504b0506');

export function notATable(kind: Words): Error {
  return badFile(say('notATable', { kind }));
}

export function unsupportedSpreadsheet(kind: Words): Error {
  return badFile(say('unreadableKind', { kind, advice: SAVE_AGAIN }));
}

export function passwordProtected(): Error {
  return badFile(say('workbookProtected'));
}

export function refuseOtherBinary(bytes: Buffer): void {
  if (startsWith(bytes, 'd0cf11e0a1b11ae1')) {
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw passwordProtected();
    throw unsupportedSpreadsheet(say('anXls'));
  }
  if (startsWith(bytes, '255044462d')) throw notATable(say('aPdf'));
  if (startsWith(bytes, '1f8b')) throw notATable(say('aGzip'));
  if (startsWith(bytes, '89504e47') || startsWith(bytes, 'ffd8ff')) throw notATable(say('aPicture'));
}

export function refuseOtherText(text: string): void {
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(text)) throw unsupportedSpreadsheet(say('aWebPage'));
}
