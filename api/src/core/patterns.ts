import { createContext, Script, type Context } from 'node:vm';
import { LRUCache } from 'lru-cache';

const PATIENCE_MS = 50;

/** Matching may take for ever only with a repeated group, or with several parts that can each match more or less. */
const mayBacktrack = (pattern: string) => /\)[*+{]/.test(pattern) || pattern.split(/[*+?|]|,\d*\}/).length > 2;

const tooSlow = new LRUCache<string, true>({ max: 1000 });
const test = new Script('regex.test(text)');
let sandbox: Context | undefined;

/** For a pattern that no developer has tried. Undefined when it takes too long, and from then on. */
export function matchInTime(pattern: string, text: string): boolean | undefined {
  const regex = new RegExp(pattern, 'u');
  if (!mayBacktrack(pattern)) return regex.test(text);
  // The time may have gone to another process.
  for (let tries = tooSlow.has(pattern) ? 0 : 3; tries > 0; tries--) {
    try {
      sandbox = Object.assign(sandbox ?? createContext(), { regex, text });
      return test.runInContext(sandbox, { timeout: PATIENCE_MS }) === true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
  }
  tooSlow.set(pattern, true);
  return undefined;
}
