interface Entry {
  bytes: number;
  /** Each cuts off one connection. */
  drops: Set<() => void>;
}

/** Bytes that wait on connections. Past the limit, those who have kept them longest are cut off. */
export class Backlog {
  private readonly entries = new Map<object, Entry>();
  private total = 0;

  constructor(private readonly limit: number) {}

  /** A `body` that many connections share counts once, and goes last. Call the result when it no longer waits. */
  hold(body: object, bytes: number, drop: () => void): () => void {
    let entry = this.entries.get(body);
    if (!entry) {
      while (this.entries.size > 0 && this.total + bytes > this.limit) this.dropOne();
      this.entries.set(body, (entry = { bytes, drops: new Set() }));
      this.total += bytes;
    }
    const { drops } = entry;
    drops.add(drop);
    return () => {
      if (drops.delete(drop) && drops.size === 0) this.forget(body, bytes);
    };
  }

  /** The oldest of those that fewest share. There may be very many small ones, so the first unshared ends the search. */
  private nextToGo(): [object, Entry] {
    for (const held of this.entries) if (held[1].drops.size === 1) return held;
    return [...this.entries].reduce((least, next) => (next[1].drops.size < least[1].drops.size ? next : least));
  }

  private dropOne(): void {
    const [body, { bytes, drops }] = this.nextToGo();
    const cutOffs = [...drops];
    drops.clear();
    this.forget(body, bytes);
    for (const cutOff of cutOffs) cutOff();
  }

  private forget(body: object, bytes: number): void {
    this.entries.delete(body);
    this.total -= bytes;
  }
}
