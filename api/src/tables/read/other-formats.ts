import { badFile } from '../limits';

const SAVE_AGAIN = 'Open it in a spreadsheet and save it as .xlsx or CSV.';
const startsWith = (bytes: Buffer, hex: string) => bytes.toString('hex', 0, hex.length / 2) === hex;

export const isZip = (bytes: Buffer) => startsWith(bytes, '504b0304') || startsWith(bytes, '504b0506');

export function notATable(kind: string): Error {
  return badFile(`The file is ${kind}, not a CSV, TSV, XLSX or JSON table.`);
}

export function unsupportedSpreadsheet(kind: string): Error {
  return badFile(`The file is ${kind}, which cannot be read. ${SAVE_AGAIN}`);
}

export function passwordProtected(): Error {
  return badFile('The workbook is protected by a password. Save a copy without one.');
}

export function refuseOtherBinary(bytes: Buffer): void {
  if (startsWith(bytes, 'd0cf11e0a1b11ae1')) {
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw passwordProtected();
    throw unsupportedSpreadsheet('an Excel 97–2003 workbook (.xls)');
  }
  if (startsWith(bytes, '255044462d')) throw notATable('a PDF document');
  if (startsWith(bytes, '1f8b')) throw notATable('a gzip archive');
  if (startsWith(bytes, '89504e47') || startsWith(bytes, 'ffd8ff')) throw notATable('a picture');
}

export function refuseOtherText(text: string): void {
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(text)) throw unsupportedSpreadsheet('a web page or XML');
}
