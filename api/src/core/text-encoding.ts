// Node's own TextDecoder reads Windows-1252 as Latin-1 in some releases, which loses € and curly quotes.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from './errors';
import { say } from './messages';

/** jschardet's names for a file with a byte order mark, and ours. */
const MARKED: Record<string, string> = { 'utf-8-sig': 'utf-8', 'utf-16': 'utf-16', 'utf-32': 'utf-32' };

/**
 * What spreadsheets and editors save. Left to choose among all that it knows, jschardet calls German MacIceland, and
 * it takes French for Windows-1250, which therefore has to be asked for.
 */
const ENCODINGS: Record<string, string> = {
  ...MARKED,
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gbk',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp874: 'windows-874',
  ...Object.fromEntries([1251, 1252, 1253, 1254, 1255, 1256].map((page) => [`cp${page}`, `windows-${page}`])),
};

/**
 * jschardet weighs only the first 16 KB, and calls a table Western when its ids and paths outweigh its Chinese names.
 * So it is not shown the middle of a run of ASCII. A file with NUL stays whole, since their share tells UTF-16,
 * and an even number of bytes goes from any other, which keeps UTF-16 without Latin letters in step.
 */
function withoutPlainRuns(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const shorten = (run: string) => run.slice(0, 4) + run.slice(-4 - (run.length % 2));
  const characters = Buffer.from(bytes).toString('latin1');
  return Buffer.from(characters.replace(/[\t\n\r -~]{10}[\t\n\r -~]*/g, shorten), 'latin1');
}

/** A few words fit several encodings. Past these marks, jschardet's first choice was often the wrong one. */
const CLOSE_SECOND = 0.7;
const LEAST_CONFIDENCE = 0.004;

export interface Reading {
  text: string;
  encoding: string;
}

function readAs(bytes: Uint8Array, name: string): Reading {
  const codec: string = name === 'gbk' ? 'gb18030' : name;
  if (!iconv.encodingExists(codec) || /^(?:base64|hex)$/.test(codec)) {
    throw new Refusal('BAD_USER_INPUT', say('notAnEncoding', { name }));
  }
  return { text: iconv.decode(bytes, codec), encoding: name };
}

/**
 * The text of a file, without its byte order mark. A mark settles the encoding; else the one that is given does; else
 * jschardet does, and `rivals` are the other texts that it finds about as likely. Bytes that the encoding lacks become
 * U+FFFD, and so does much of a file that is not text.
 */
export function decodeText(bytes: Uint8Array, encoding?: string): Reading & { rivals?: Reading[] } {
  const telling = withoutPlainRuns(bytes);
  const options = { includeEncodings: Object.keys(ENCODINGS), maxBytes: telling.length + 1, compatNames: false };
  const [best, ...others] = chardet.detectAll(telling, { ...options, ignoreThreshold: true });
  const nameOf = (found: typeof best) => ENCODINGS[found?.encoding ?? 'utf-8'] ?? 'utf-8';

  const given = MARKED[best?.encoding ?? ''] ?? encoding?.trim().toLowerCase();
  const reading = readAs(bytes, given || nameOf(best));
  if (given || !best) return reading;
  const rivals = others
    .filter(({ confidence }) => confidence >= CLOSE_SECOND * best.confidence || best.confidence < LEAST_CONFIDENCE)
    .slice(0, 3)
    .map((other) => readAs(bytes, nameOf(other)))
    .filter(({ text }) => text !== reading.text);
  return rivals.length > 0 ? { ...reading, rivals } : reading;
}
