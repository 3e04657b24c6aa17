import { LRUCache } from 'lru-cache';
import { mergeEdit } from '../apply-edits';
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

  of(base: Release, overlays: readonly Overlay[], key = mixKey(provenanceOf(base.version, overlays))): Release {
    if (overlays.length === 0) return base;
    const known = this.known.get(key);
    if (known) return known;
    const mix = new Release(base.version, overlays.reduce<Content>(layOver, base), base.recorded, overlays);
    this.known.set(key, mix, { size: Math.min(weigh(mix, base), MAX_BYTES / 4) });
    return mix;
  }

  find(key: string): Release | undefined {
    return this.known.get(key);
  }
}
