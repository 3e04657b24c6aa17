import { LRUCache } from 'lru-cache';
import type { Services } from '../../../core/services';
import { readFile } from './stored-bytes';

declare module '../../../core/services' {
  interface Services {
    pictures?: PictureCache;
  }
}

const MAX_CACHE_BYTES = 64 * 2 ** 20;

/** The files that were served last. Requests for one that is not held share one read; a miss is not remembered. */
export class PictureCache {
  private readonly files = new LRUCache<string, Buffer>({
    maxSize: MAX_CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
  });
  private readonly reads = new Map<string, Promise<Buffer | undefined>>();

  constructor(private readonly services: Services) {
    services.events.on('pictureDeleted', ({ id }) => this.forget(id));
    services.events.onCatchUp(() => this.forget(''));
  }

  async get(id: string, extension: string): Promise<Buffer | undefined> {
    const key = `${id}.${extension}`;
    const known = this.files.get(key) ?? this.reads.get(key);
    if (known) return known;

    const read = readFile(this.services.db.client, id, extension);
    this.reads.set(key, read);
    try {
      const bytes = await read;
      // A delete during the read has removed it from `reads`.
      if (bytes && this.reads.get(key) === read) this.files.set(key, bytes);
      return bytes;
    } finally {
      this.reads.delete(key);
    }
  }

  private forget(prefix: string): void {
    for (const store of [this.files, this.reads]) {
      for (const key of [...store.keys()]) if (key.startsWith(prefix)) store.delete(key);
    }
  }
}
