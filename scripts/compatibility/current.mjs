import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { inProject, manifest } from '../lib/project.mjs';
import { importSource } from '../lib/schemas.mjs';
import { commandSurface, settingSurface } from './command-surface.mjs';
import { contractOf } from './schema-breaks.mjs';
import { sdkSurface } from './sdk-surface.mjs';

export const BASELINE_FOLDER = inProject('api/test/baseline');

const read = (...path) => readFileSync(inProject(...path), 'utf8');

/** The baseline that releasing the working tree would set. The `sdl` check sees to it that api/schema is current. */
export async function currentBaseline() {
  const { createProgram } = await importSource('cli/program.ts');
  const { settings } = await importSource('core/config.ts');
  const { builtInModules } = await importSource('built-in.ts');
  // The core does not know the modules, so its setting has no default of its own.
  const MODULES = settings.shape.MODULES.default(builtInModules.map(({ name }) => name));
  return {
    version: manifest().version,
    migrations: migrationChecksums(),
    game: contractOf(read('api/schema/game.graphql')),
    admin: contractOf(read('api/schema/admin.graphql')),
    sdk: sdkSurface(inProject('sdk/src/index.ts')),
    commands: { ...commandSurface(createProgram()), ...settingSurface(settings.extend({ MODULES })) },
  };
}

function migrationChecksums() {
  const folders = readdirSync(inProject('prisma/migrations'), { withFileTypes: true }).filter((it) => it.isDirectory());
  const names = folders.map(({ name }) => name).sort();
  const checksum = (name) =>
    createHash('sha256')
      .update(read('prisma/migrations', name, 'migration.sql'))
      .digest('hex');
  return Object.fromEntries(names.map((name) => [name, checksum(name)]));
}
