import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { inProject } from './project.mjs';

const SCHEMAS_DIFFER = 2;

/**
 * The SQL that takes prisma/migrations to the Prisma schema, or undefined when they agree. It uses the WebAssembly
 * build of Prisma's schema engine, because the native one is a download from outside the npm registry.
 */
export async function pendingMigration() {
  loadEngine();
  const paths = readdirSync(inProject('prisma'), { recursive: true }).filter((path) => path.endsWith('.prisma'));
  const files = paths.sort().map((path) => ({ path, content: readFileSync(inProject('prisma', path), 'utf8') }));
  const datamodels = files.map(({ path, content }) => [path, content]);
  const database = await migratedDatabase();
  try {
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
    const engine = await bindings.SchemaEngine.new({ datamodels }, () => {}, adapter);
    const { stdout, exitCode } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === SCHEMAS_DIFFER ? `${stdout.trim()}\n` : undefined;
  } finally {
    await database.close();
  }
}

function loadEngine() {
  const bindingsPath = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const module = new WebAssembly.Module(readFileSync(bindingsPath.replace(/\.js$/, '.wasm')));
  const instance = new WebAssembly.Instance(module, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

async function migratedDatabase() {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  const entries = readdirSync(inProject('prisma/migrations'), { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  for (const name of names.sort()) {
    await database.exec(readFileSync(inProject('prisma/migrations', name, 'migration.sql'), 'utf8'));
  }
  return database;
}
