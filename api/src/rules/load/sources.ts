import { SourceMap } from 'node:module';
import { resolve } from 'node:path';
import type { Bundle } from './compile';

/** What stack traces call the bundle. */
export const SCRIPT_NAME = 'castellan-rules';

const POSITION = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

export class Place {
  constructor(
    /** Relative to `RULES_DIR`. */
    readonly file: string,
    readonly line: number,
  ) {}

  toString(): string {
    return `${this.file}, line ${this.line}`;
  }
}

const stackOf = (thrown: unknown) => (thrown instanceof Error && thrown.stack) || '';

/** Leads from the bundle back to the studio's files. Node's own source maps would slow every stack trace of the server. */
export class Sources {
  private readonly map: SourceMap;

  constructor(private readonly bundle: Bundle) {
    this.map = new SourceMap(bundle.map);
  }

  /** The innermost of the studio's lines in an error's stack. */
  placeOf(thrown: unknown): Place | undefined {
    return [...stackOf(thrown).matchAll(POSITION)].map(([, line, column]) => this.find(line, column)).find(Boolean);
  }

  /** Where a member is written, in the object that begins at `start`. */
  placeOfMember(start: Place, name: string): Place {
    const { sources, sourcesContent } = this.bundle.map;
    const lines = sourcesContent[sources.findIndex((source) => decodeURI(source) === start.file)]?.split('\n') ?? [];
    const member = new RegExp(`(^|[{,])\\s*(async\\s+)?['"]?${name.replace(/\W/g, '.')}['"]?\\s*([(:,}]|$)`);
    const index = lines.findIndex((text, at) => at >= start.line - 1 && member.test(text));
    return index < 0 ? start : new Place(start.file, index + 1);
  }

  /** The first place whose compiled code holds this text. */
  placeOfText(text: string): Place | undefined {
    const lines = this.bundle.code.split('\n');
    const index = lines.findIndex((line) => line.includes(text));
    return index < 0 ? undefined : this.find(`${index + 1}`, `${(lines[index]?.indexOf(text) ?? 0) + 1}`);
  }

  /** An error's frames, with the studio's own files and lines. */
  framesOf(thrown: unknown): string[] {
    const mapped = stackOf(thrown).replace(POSITION, (whole, line: string, column: string) => {
      const place = this.find(line, column);
      return place ? `${resolve(this.bundle.folder, place.file)}:${place.line}` : whole;
    });
    return mapped.split('\n').filter((line) => line.startsWith('    at '));
  }

  private find(line?: string, column?: string): Place | undefined {
    const entry = this.map.findEntry(Number(line) - 1, Number(column) - 1);
    return 'originalSource' in entry ? new Place(decodeURI(entry.originalSource), entry.originalLine + 1) : undefined;
  }
}
