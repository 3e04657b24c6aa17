/** Compiling an operation costs about as much as this many runs save. A file of its own, so that tests can swap it. */
export const USES_BEFORE_COMPILING = 50;
