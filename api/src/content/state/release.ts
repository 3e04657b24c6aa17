import { sha256 } from '../../core/crypto';
import type { ContentModel } from '../model/model';
import type { Row } from '../model/types';
import { clientVersionOf, mixKey, provenanceOf, type Overlay, type Provenance } from '../overlays/overlay';
import { Promises } from '../promises/promises';
import { gameModelOf, promisesUnder } from '../promises/renew';
import { Content } from './content';
import { PublicTable } from './public-table';

/** Published content under its number, with any overlays on top, and what clients are served of it. */
export class Release extends Content {
  private projected?: ReadonlyMap<string, PublicTable>;
  private knownGameModel?: ContentModel;
  private knownHash?: string;
  private knownSize?: number;
  private knownClientVersion?: number;
  /** Itself without the overlays. */
  readonly base: Release;
  /** From the bottom up. */
  readonly overlays: readonly Overlay[];
  readonly provenance: Provenance;
  readonly key: string;

  constructor(
    readonly version: number,
    content: Content,
    /** What the releases up to this one have promised to clients. */
    readonly recorded = Promises.NONE,
    /** What `content` was made of, when it has overlays. */
    mix?: { base: Release; overlays: readonly Overlay[] },
  ) {
    super(content.model, ...Content.stateOf(content));
    this.base = mix?.base ?? this;
    this.overlays = mix?.overlays ?? [];
    this.provenance = provenanceOf(version, this.overlays);
    this.key = mixKey(this.provenance);
  }

  get clientVersion(): number {
    return (this.knownClientVersion ??= clientVersionOf(this.version, this.overlays));
  }

  get promises(): Promises {
    return promisesUnder(this.recorded, this.model);
  }

  /** Its model with what is kept for older clients. The game API is made from it. */
  get gameModel(): ContentModel {
    return (this.knownGameModel ??= gameModelOf(this.model, this.promises));
  }

  /** By plural name, in the order of the alphabet. Those that are only kept for older clients are among them. */
  get publicTables(): ReadonlyMap<string, PublicTable> {
    if (this.projected) return this.projected;
    const { model, promises } = this;
    const tables = [
      ...model.publicCollections.map((each) => [each.plural, PublicTable.of(this, each, promises)] as const),
      ...promises.keptTables.map((each) => [each.name, PublicTable.ofKept(this, each, promises)] as const),
    ];
    return (this.projected = new Map(tables.sort(([a], [b]) => (a < b ? -1 : 1))));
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
