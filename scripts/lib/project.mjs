import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export function inProject(...parts) {
  return join(root, ...parts);
}

export function manifest(folder = root) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Scripts speak on stderr, so that stdout carries only what the command itself prints. */
export function say(message) {
  console.error(message);
}

export function fail(message, status = 1) {
  say(message);
  process.exit(status);
}
