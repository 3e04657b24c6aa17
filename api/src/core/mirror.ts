import type { EventMap } from './events';
import { Turns } from './pace';
import type { Services } from './services';

/** A few rows kept in memory, and loaded again whenever an event says that they changed. */
export class Mirror<Value> {
  private readonly loads = new Turns();

  private constructor(
    /** As last loaded. */
    public value: Value,
    private readonly load: () => Promise<Value>,
  ) {}

  static async of<Value>({ events }: Services, event: keyof EventMap, load: () => Promise<Value>) {
    const mirror = new Mirror(await load(), load);
    events.on(event, () => mirror.refresh());
    events.onCatchUp(() => mirror.refresh());
    // Another process may have changed the rows before the handlers were in place.
    await mirror.refresh();
    return mirror;
  }

  /** Waits for a load that is under way. Not for use inside a command, which that load may be waiting for. */
  async settled(): Promise<Value> {
    await this.loads.settled();
    return this.value;
  }

  /** Loads take turns, so that an older answer never replaces a newer one. */
  private refresh(): Promise<void> {
    return this.loads.take(async () => {
      this.value = await this.load();
    });
  }
}
