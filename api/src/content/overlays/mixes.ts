import { LRUCache } from 'lru-cache';
import { mergeEdit } from '../apply-edits';
import { keyOf } from '../rows';
import type { Content } from '../state/content';
import { Release } from '../state/release';
import { mixKey, provenanceOf, type Overlay } from './overlay';

const MAX_BYTES = 64 * 1024 * 1024;
const BYTES = { mix: 12_000, table: 4000, rowOfTable: 300, copiedRow: 800 };

/** Where two overlays change one value, the upper one wins. */
export function layOver(content: Content, { changes }: Pick<Overlay, 'changes'>): Content {
  const model = content.modelAfter(changes);
  return content.with(changes.map((change) => ({ ...change, data: mergeEdit(content, change, () => true, model) })));
}

/** Changes of rows that no other overlay touches need no merge, and so go on in one step. */
function layAll(base: Release, overlays: readonly Overlay[]): Content {
  const touched = new Set<string>();
  const isApart = ({ changes }: Overlay) => {
    const keys = changes.map(keyOf);
    const wasFree = keys.every((key) => !touched.has(key)) && base.modelAfter(changes) === base.model;
    for (const key of keys) touched.add(key);
    return wasFree;
  };
  const apart = overlays.filter(isApart);
  const rest = overlays.filter((overlay) => !apart.includes(overlay));
  return rest.reduce(layOver, base.with(apart.flatMap(({ changes }) => changes)));
}

export function mixOf(base: Release, overlays: readonly Overlay[]): Release {
  return new Release(base.version, layAll(base, overlays), base.recorded, { base, overlays });
}

/** About what a mix holds besides its release: its own order and bytes of each changed table, and the parts that it copied. */
function weigh(mix: Release, base: Release): number {
  let bytes = BYTES.mix;
  for (const { plural } of mix.model.collections) {
    const [own, shared] = [mix.served(plural).table, base.served(plural).table];
    if (own === shared) continue;
    bytes += BYTES.table + own.size * BYTES.rowOfTable;
    for (const [index, part] of own.parts) if (shared.parts.get(index) !== part) bytes += part.size * BYTES.copiedRow;
  }
  return bytes;
}

/** Releases with overlays on top. There may be as many as players, so the least recently used are made again. */
export class Mixes {
  private readonly known = new LRUCache<string, Release>({ maxSize: MAX_BYTES });

  of(base: Release, overlays: readonly Overlay[], knownKey?: string): Release {
    if (overlays.length === 0) return base;
    const key = knownKey ?? mixKey(provenanceOf(base.version, overlays));
    const known = this.known.get(key);
    if (known) return known;
    const mix = mixOf(base, overlays);
    this.known.set(mix.key, mix, { size: Math.min(weigh(mix, base), MAX_BYTES / 4) });
    return mix;
  }

  clear(): void {
    this.known.clear();
  }

  find(key: string): Release | undefined {
    return this.known.get(key);
  }
}
