import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesIn } from './project-files';

const INTERVAL_MS = 150;

function stampOf(path: string): string {
  try {
    const { mtimeMs, ctimeMs, size } = statSync(path);
    return `${mtimeMs} ${ctimeMs} ${size}`;
  } catch {
    // Gone, or on Windows locked while an editor replaces it.
    return '';
  }
}

/** It polls, since the systems' own watchers miss an editor's rename, or a folder that Docker mounts. */
export class Watcher {
  private readonly stamps = new Map<string, string>();

  constructor(private readonly folders: (string | undefined)[]) {
    this.add(folders.flatMap(filesIn));
  }

  /** Watches these files too, wherever they are. */
  add(paths: string[]): void {
    for (const path of paths) if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  }

  /** Waits for a save, and gives all that has changed since the last one. */
  async nextSave(stop: AbortSignal): Promise<string[]> {
    const changed = new Set<string>();
    while (!stop.aborted) {
      await sleep(INTERVAL_MS);
      const fresh = this.look();
      // One quiet look lets "save all" and a file that is still being written finish.
      if (fresh.length === 0 && changed.size > 0) break;
      for (const path of fresh) changed.add(path);
    }
    return [...changed];
  }

  private look(): string[] {
    return [...new Set([...this.stamps.keys(), ...this.folders.flatMap(filesIn)])].filter((path) => {
      const [before, now] = [this.stamps.get(path), stampOf(path)];
      this.stamps.set(path, now);
      return before !== now;
    });
  }
}
