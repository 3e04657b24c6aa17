import { say } from '../../../core/messages';
import { MAX_CELLS, MAX_CHARACTERS, tooMany, tooManyCharacters } from '../../limits';
import { unescapeXlsxText } from '../../xlsx-escape';
import type { Archive } from './archive';

/** Joins the runs of rich text, leaving out the pronunciation guides that East Asian Excel stores beside them. */
export class RichText {
  private text = '';
  private inGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.inGuide = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.inGuide = false;
    else if (name === 't' && !this.inGuide) this.text += text;
  }

  take(): string {
    const text = unescapeXlsxText(this.text);
    this.text = '';
    return text;
  }
}

export async function readSharedStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const richText = new RichText();
  let characters = 0;
  await archive.visit(path, {
    open: (name) => richText.open(name),
    close(name, text) {
      if (name === 't' && (characters += text.length) > MAX_CHARACTERS) throw tooManyCharacters();
      if (name !== 'si') richText.close(name, text);
      else if (strings.push(richText.take()) > MAX_CELLS) throw tooMany(MAX_CELLS, say('unitCells'));
    },
  });
  return strings;
}
