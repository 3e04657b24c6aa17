import { tsImport } from 'tsx/esm/api';
import { inProject } from './project.mjs';

export function importSource(path) {
  return tsImport(`../../api/src/${path}`, { parentURL: import.meta.url, tsconfig: inProject('api/tsconfig.json') });
}

/** The text that each file of api/schema should hold, by its path. */
export async function schemaFiles() {
  await import('reflect-metadata');
  const { printSchemas } = await importSource('schemas.ts');
  const schemas = Object.entries(await printSchemas());
  return new Map(schemas.map(([name, sdl]) => [`api/schema/${name}.graphql`, `${sdl.trimEnd()}\n`]));
}
