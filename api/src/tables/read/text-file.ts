import { isUtf8 } from 'node:buffer';
import { listed, say } from '../../core/messages';
import { decodeText, type Reading } from '../../core/text-encoding';
import { badFile } from '../limits';
import { isZip, notATable, refuseOtherBinary } from './other-formats';

const SAMPLE_CHARACTERS = 256 * 1024;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function sampleOf({ text, encoding }: Reading) {
  const at = text.search(/[^\0-~]/);
  const lineStart = text.lastIndexOf('\n', at) + 1;
  const [sample] = text.slice(Math.max(lineStart, at - 8), at + 8).split(/[\r\n]/);
  return say('readsAs', { sample, encoding });
}

/** Refuses a file that is not text, may be in another encoding, or has bytes that its encoding lacks. */
export function readTextFile(bytes: Buffer, asked?: string): Reading {
  if (isZip(bytes)) throw badFile(say('notText'));
  refuseOtherBinary(bytes);
  const { text, encoding, rivals } = decodeText(bytes, asked);
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  if (count(sample, /[^\t-\r -\uffff]/g) > 4 + sample.length / 20) throw notATable(say('binaryData'));
  if (rivals)
    throw badFile(say('unclearEncoding', { readings: listed([{ text, encoding }, ...rivals].map(sampleOf)) }));

  const broken = text.indexOf('\uFFFD');
  if (broken >= 0 && !(/^utf-?8$/.test(encoding) ? isUtf8(bytes) : /^utf-?(?:16|32)/.test(encoding))) {
    const line = count(text.slice(0, broken), /\r\n?|\n/g) + 1;
    throw badFile(say('wrongEncoding', { line, encoding }));
  }
  // Some tools add a second byte order mark, or end a file with Ctrl-Z.
  const end = text.endsWith('\x1a') ? -1 : undefined;
  return { text: text.slice(0, end).replace(/^\uFEFF+/, ''), encoding };
}
