// V8 settings for the processes of tests and checks, which are short of processor time and not of memory.

/** Loading and testing make much short-lived garbage, which a larger heap collects less often. */
const ROOMY = ['--min-semi-space-size=64', '--max-semi-space-size=64', '--initial-old-space-size=400'];

/** Optimising PGlite's WebAssembly costs seconds, so only its hottest functions repay it. */
export const LONG_LIVED = [...ROOMY, '--wasm-tiering-budget=200000000'];

/** In a process that lives for seconds, none do. */
export const SHORT_LIVED = [...ROOMY, '--liftoff-only'];

/** A process that mostly starts and waits does not repay optimised JavaScript either, nor threads that collect garbage. */
export const LITTLE_USED = [...SHORT_LIVED, '--no-opt', '--single-threaded-gc'];
