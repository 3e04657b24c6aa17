// vitest.config.mjs puts this in place for one database, so that the tests of a CI run go through both executors.
export const USES_BEFORE_COMPILING = 0;
