/* eslint-disable no-restricted-properties */
// For what should take a moment. Tests judge what happens, and the benchmarks how soon, so a busy machine fails none.
import { vi } from 'vitest';

const PATIENTLY = { timeout: 45_000, interval: 10 };

/** Repeats `check` until it no longer throws. */
export const eventually = <Result>(check: () => Result) => vi.waitFor(check, PATIENTLY);

/** Repeats `isSo` until it returns something true. */
export const until = <Result>(isSo: () => Result, options = {}) => vi.waitUntil(isSo, { ...PATIENTLY, ...options });
