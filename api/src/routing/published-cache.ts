import { LRUCache } from 'lru-cache';
import { ReadyResponse } from './ready-response';

declare module '../core/services' {
  interface Services {
    published: PublishedCache;
  }
}

const MAX_BYTES = 128 * 1024 * 1024;
const ENTRY_BYTES = 1000;
const STOPGAP_MS = 2000;

/** Responses that depend on one content alone. */
export class PublishedCache {
  private readonly responses = new LRUCache<string, ReadyResponse>({
    max: 10_000,
    maxSize: MAX_BYTES,
    // Twice the body leaves room for its compressed forms.
    sizeCalculation: ({ body }, key) => 2 * body.length + key.length + ENTRY_BYTES,
  });
  private readonly underWay = new Map<string, Promise<unknown>>();
  private liveVersion = 0;

  /** Nobody is served an earlier release again, so its responses go at once. */
  follow(liveVersion: number): void {
    if (liveVersion !== this.liveVersion) this.responses.clear();
    this.liveVersion = liveVersion;
  }

  /**
   * `produce` may answer with something else than a ready response, which is then not kept. Requests that miss while
   * it runs wait for it, so that the rush after a publish serialises the content once.
   */
  async through<Other>(
    content: { key: string },
    key: string,
    produce: () => Promise<ReadyResponse | Other>,
  ): Promise<ReadyResponse | Other> {
    const fullKey = `${content.key} ${key}`;
    const waiting = this.underWay.get(fullKey);
    if (waiting) await waiting;
    const cached = this.responses.get(fullKey);
    if (cached) return cached;

    const produced = produce();
    if (!waiting)
      this.underWay.set(
        fullKey,
        produced.catch(() => undefined),
      );
    try {
      const response = await produced;
      if (response instanceof ReadyResponse) {
        this.responses.set(fullKey, response, { ttl: response.isStopgap ? STOPGAP_MS : 0 });
      }
      return response;
    } finally {
      if (!waiting) this.underWay.delete(fullKey);
    }
  }
}
