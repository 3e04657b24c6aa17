import { sha256 } from '../../core/crypto';
import type { Row } from '../model/types';
import { Content } from './content';
import { PublicTable } from './public-table';

/** Published content under its number, with what clients are served of it. */
export class Release extends Content {
  private projected?: ReadonlyMap<string, PublicTable>;
  private knownHash?: string;
  private knownSize?: number;

  constructor(
    readonly version: number,
    content: Content,
  ) {
    super(content.model, ...Content.stateOf(content));
  }

  /** By plural name, in the order of the alphabet. */
  get publicTables(): ReadonlyMap<string, PublicTable> {
    const collections = () => this.model.publicCollections.toSorted((a, b) => (a.plural < b.plural ? -1 : 1));
    return (this.projected ??= new Map(collections().map((each) => [each.plural, PublicTable.of(this, each)])));
  }

  publicRows(plural: string): Row[] {
    return this.publicTables.get(plural)?.rows ?? [];
  }

  /** About how long a public table is in JSON, or else all of them. */
  sizeOf(plural = ''): number {
    const sumAll = () => [...this.publicTables.values()].reduce((sum, { length }) => sum + length, 0);
    return this.publicTables.get(plural)?.length ?? (this.knownSize ??= sumAll());
  }

  get hash(): string {
    const hashes = () => [...this.publicTables].map(([plural, { hash }]) => [plural, hash]);
    return (this.knownHash ??= sha256(JSON.stringify(hashes())));
  }

  /** After this, its hash and its size hold up no other request, however much has changed. */
  async prepared(): Promise<this> {
    for (const table of this.publicTables.values()) await table.prepare();
    return this;
  }
}
