import { vi } from 'vitest';
import { promoteContent } from '../../src/cli/content-promote';
import { StartupError } from '../../src/core/errors';
import { TestClock, type ServerOptions, type TestServer } from '../harness';

let made = 0;

/** Servers that begin at the same instant would have their first release in common. */
export function installation(name: string, options: ServerOptions = {}): ServerOptions {
  const clock = new TestClock();
  clock.advance(++made);
  return { ...options, clock, env: { INSTALLATION_NAME: name, ...options.env } };
}

/** `castellan content promote`, in this process. `text` is all that it printed. */
export async function promote(source: TestServer, target: TestServer, options = {}) {
  let text = '';
  const taps = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockImplementation((chunk) => Boolean((text += chunk))),
  );
  try {
    await promoteContent({
      from: source.url,
      fromToken: source.owner.token,
      url: target.url,
      token: target.owner.token,
      ...options,
    });
    return { code: 0, text };
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    return { code: 1, text: text + error.message };
  } finally {
    for (const tap of taps) tap.mockRestore();
  }
}

export const DISCARD = 'mutation ($only: [ID!]) { discardChanges(only: $only) { count } }';
