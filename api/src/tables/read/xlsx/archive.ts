import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { say } from '../../../core/messages';
import { badFile, MAX_UNPACKED_BYTES, MEGABYTE, tooMany } from '../../limits';
import { passwordProtected } from '../other-formats';

const MAX_PARTS = 10_000;

export type Attributes = Record<string, string | undefined>;

/** Element names come without their namespace prefix. `close` gets the text since the last opening tag. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** The parts of a workbook. Each is streamed, and yauzl stops one that outgrows its declared size. */
export class Archive {
  private unpackedBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Archive> {
    const zip = await fromBufferPromise(bytes);
    if (zip.entryCount > MAX_PARTS) throw tooMany(MAX_PARTS, say('unitParts'));
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    return new Archive(zip, entries);
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  async visit(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing`);
    if (entry.isEncrypted()) throw passwordProtected();
    this.unpackedBytes += entry.uncompressedSize;
    if (this.unpackedBytes > MAX_UNPACKED_BYTES) {
      throw badFile(say('workbookTooLarge', { limit: MAX_UNPACKED_BYTES / MEGABYTE }));
    }

    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      visitor.open?.(localName(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));

    const decoder = new TextDecoder();
    const stream: AsyncIterable<Buffer> = await this.zip.openReadStreamPromise(entry);
    for await (const chunk of stream) parser.write(decoder.decode(chunk, { stream: true }));
    parser.close();
  }
}
