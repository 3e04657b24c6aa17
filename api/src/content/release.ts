import { sha256 } from '../core/crypto';
import { lengthOfFixed } from '../core/json';
import { letOthersIn } from '../core/pace';
import { Content } from './content';
import type { Row } from './model/types';
import { projectTable } from './projection';

/** Published content under its number, with what clients are served of it worked out once. */
export class Release extends Content {
  private projected?: Record<string, Row[]>;
  private knownHash?: string;

  constructor(
    readonly version: number,
    content: Content,
  ) {
    super(content.model, Content.tablesOf(content));
  }

  /** By plural name. */
  get publicTables(): Record<string, Row[]> {
    const plurals = () => this.model.publicCollections.map(({ plural }) => plural).sort();
    return (this.projected ??= Object.fromEntries(plurals().map((plural) => [plural, projectTable(this, plural)])));
  }

  /** About how long a public table is in JSON, or else all of them. */
  sizeOf(plural?: string): number {
    const tables = plural ? [this.publicTables[plural] ?? []] : Object.values(this.publicTables);
    return tables.reduce((sum, rows) => sum + lengthOfFixed(rows), 0);
  }

  get hash(): string {
    return (this.knownHash ??= sha256(JSON.stringify(this.publicTables)));
  }

  /** Projecting a large release and hashing it each take long, so other requests are let in between. */
  async hashInTurns(): Promise<string> {
    if (this.knownHash) return this.knownHash;
    if (!this.projected) {
      this.projected = this.publicTables;
      await letOthersIn();
    }
    const { hash } = this;
    await letOthersIn();
    return hash;
  }
}
