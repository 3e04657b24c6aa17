import { isUtf8 } from 'node:buffer';
// Node's own TextDecoder reads Windows-1252 as Latin-1 in some releases, which loses € and curly quotes.
import iconv from 'iconv-lite';
import { badFile } from '../limits';
import { notATable } from './other-formats';

const SAMPLE_BYTES = 256 * 1024;
const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe0000: 'utf-32le', fffe: 'utf-16le', feff: 'utf-16be' };

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function markedEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  return Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))?.[1];
}

/** Separators and line ends are ASCII in any table, and in UTF-16 each has a zero byte on the same side. */
function wideEncoding(sample: Buffer): string | undefined {
  const whole = Buffer.from(sample.subarray(0, sample.length & ~1));
  const little = count(whole.toString('utf16le'), /[\t\n\r -~]/g);
  const big = count(whole.swap16().toString('utf16le'), /[\t\n\r -~]/g);
  if (Math.max(little, big) < Math.max(2, sample.length / 50)) return undefined;
  const narrow = count(sample.toString('latin1'), /[\n,;\t](?!\0)(?<!\0.)/gs);
  if (narrow > Math.max(little, big)) return undefined;
  return little >= big ? 'utf-16le' : 'utf-16be';
}

/** Chinese comes in runs of high bytes, whereas accented letters stand alone or in pairs inside a Latin word. */
function looksWestern(sample: Buffer): boolean {
  const text = sample.toString('latin1');
  const isLetter = (index: number) => /[a-z]/i.test(text.charAt(index));
  let balance = 0;
  for (const { 0: run, index } of text.matchAll(/[\x80-\xff]+/g)) {
    const neighbours = Number(isLetter(index - 1)) + Number(isLetter(index + run.length));
    const startsCommonHanzi = /^[\xa1-\xa3\xb0-\xd7]/.test(run);
    const isWestern = run.length === 1 || (run.length === 2 && neighbours > (startsCommonHanzi ? 1 : 0));
    balance += isWestern ? 1 : -run.length / 2;
  }
  return balance > 0;
}

/** A few words in GBK can be valid UTF-8 as well, where they spell phonetic signs or a jumble of scripts. */
function isUtf8ByAccident(bytes: Buffer): boolean {
  if (bytes.some((byte) => byte > 0xd7 || (byte > 0x7f && byte < 0xa1))) return false;
  return /[\u0260-\u02b8\u02e0-\u02ff\u0460-\u052f]|[А-я][à-ÿ]|[à-ÿ][А-я]/.test(bytes.toString());
}

function detect(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const wide = wideEncoding(sample);
  if (wide) return wide;
  if (count(sample.toString('latin1'), /[^\t-\r -\xff]/g) > 4 + sample.length / 20) throw notATable('binary data');
  if (isUtf8(bytes)) return isUtf8ByAccident(bytes) ? 'gbk' : 'utf-8';

  const fromFirstHighByte = bytes.subarray(Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1));
  const telling = fromFirstHighByte.subarray(0, SAMPLE_BYTES);
  const asUtf8 = telling.toString();
  const isMostlyUtf8 = count(asUtf8, /[\x80-\xff\u2000-\u9fff]/g) > count(asUtf8, /\uFFFD/g);
  if (isMostlyUtf8) return 'utf-8';
  if (looksWestern(telling)) return 'windows-1252';
  const pairs = telling.toString('latin1').match(/[\x81-\xfe]./gs) ?? [];
  const isGbk = pairs.filter((pair) => pair.charCodeAt(1) < 0x30 || /[;:]$/.test(pair)).length <= 1;
  if (isGbk && !iconv.decode(bytes, 'gb18030').includes('\uFFFD')) return 'gbk';
  // Curly quotes and currency signs also make short runs, but only another script makes long ones.
  if (!/[\x80-\xff]{4}/.test(telling.toString('latin1'))) return 'windows-1252';
  throw badFile('The encoding of the file cannot be told. Choose it, or save the file as UTF-8.');
}

/** A byte order mark settles the encoding; else the one asked for does; else it is worked out. */
export function decode(bytes: Buffer, asked?: string): { text: string; encoding: string } {
  const encoding = markedEncoding(bytes) ?? (asked?.trim().toLowerCase() || detect(bytes));
  const codec: string = encoding === 'gbk' ? 'gb18030' : encoding;
  const unknown = `"${encoding}" is not an encoding. Try utf-8, utf-16le, gbk or windows-1252.`;
  if (!iconv.encodingExists(codec) || /^(?:base64|hex)$/.test(codec)) throw badFile(unknown);

  const text = iconv.decode(bytes, codec);
  const broken = text.indexOf('\uFFFD');
  if (broken >= 0 && !(/^utf-?8$/.test(codec) ? isUtf8(bytes) : /^utf-?(?:16|32)/.test(codec))) {
    const line = count(text.slice(0, broken), /\r\n?|\n/g) + 1;
    throw badFile(`Line ${line} is not valid ${encoding}. Choose the file's encoding, or save it again as UTF-8.`);
  }
  // Some tools add a second byte order mark, or end a file with Ctrl-Z.
  const end = text.endsWith('\x1a') ? -1 : undefined;
  return { text: text.slice(0, end).replace(/^\uFEFF+/, ''), encoding };
}
