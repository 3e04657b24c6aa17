import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { LONG_LIVED } from './scripts/lib/node-flags.mjs';
import { findPostgres } from './scripts/lib/programs.mjs';
import { inProject } from './scripts/lib/project.mjs';

/** Files share their worker's modules, since importing the server again for each would dominate the run. */
const shared = {
  isolate: false,
  execArgv: LONG_LIVED,
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 45_000 } },
};

/** A studio's projects, whose tests need the installed package. `npm run check:package` runs them. */
const PROJECTS = ['api/assets/starter/**', 'sdk/hero-collector/**'];

function apiProject(test, aliases = []) {
  return {
    resolve: {
      alias: [
        // Node would load the CommonJS build and Vite the ES one, and graphql refuses to meet a second copy of itself.
        { find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') },
        { find: '@node-rs/argon2', replacement: inProject('api/test/support/cheap-argon2.ts') },
        ...aliases,
      ],
    },
    // Test files are outside api/tsconfig.json, and may declare types with decorators too.
    oxc: { decorator: { legacy: true } },
    test: { ...shared, include: ['api/**/*.test.ts'], setupFiles: ['api/test/support/file-setup.ts'], ...test },
  };
}

export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), 8),
    silent: 'passed-only',
    projects: [
      apiProject(
        {
          name: 'embedded',
          include: ['{api,sdk}/**/*.test.ts'],
          exclude: ['**/*.postgres.test.ts', ...PROJECTS],
        },
        [{ find: './hot-operation', replacement: inProject('api/test/support/always-hot.ts') }],
      ),
      findPostgres() &&
        apiProject({
          name: 'postgres',
          exclude: ['**/*.embedded.test.ts', ...PROJECTS],
          globalSetup: ['api/test/support/postgres-setup.ts'],
        }),
      { test: { ...shared, name: 'unit', include: ['admin/src/**/*.test.ts', 'scripts/**/*.test.mjs'] } },
    ].filter(Boolean),
  },
});
