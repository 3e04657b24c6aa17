import type { KeyValueStorage } from './options.js';
import { parseJson } from './util.js';

/** FNV-1a, as eight hexadecimal digits. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** JSON values that survive a restart. One that is damaged reads as missing, and a storage that fails as empty. */
export class Store {
  constructor(
    private readonly storage: KeyValueStorage | undefined,
    private readonly prefix: string,
    private readonly onFailure: (key: string, cause: unknown) => void,
  ) {}

  read(key: string): unknown {
    try {
      const text = this.storage?.getItem(this.prefix + key) ?? '';
      const json = text.slice(8);
      return text.startsWith(checksum(json)) ? parseJson(json) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined removes the value. Says whether the storage took it. */
  write(key: string, value: unknown): boolean {
    try {
      const json = JSON.stringify(value);
      if (value === undefined) this.storage?.removeItem(this.prefix + key);
      else this.storage?.setItem(this.prefix + key, checksum(json) + json);
      return true;
    } catch (cause) {
      this.onFailure(key, cause);
      return false;
    }
  }

  /** For a value whose predecessor would mislead the next run: if this one is not taken, none is kept. */
  replace(key: string, value: unknown): void {
    if (!this.write(key, value) && value !== undefined) this.write(key, undefined);
  }
}
