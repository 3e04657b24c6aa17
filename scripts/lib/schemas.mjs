import { tsImport } from 'tsx/esm/api';
import { inProject } from './project.mjs';

export function importSource(path) {
  return tsImport(`../../api/src/${path}`, { parentURL: import.meta.url, tsconfig: inProject('api/tsconfig.json') });
}

/** The text that each file of api/schema and docs/reference should hold, by its path. */
export async function schemaFiles() {
  await import('reflect-metadata');
  const { printSchemas } = await importSource('blueprint.ts');
  const sdl = await printSchemas();
  const schemas = Object.entries(sdl).map(([name, text]) => [`api/schema/${name}.graphql`, `${text.trimEnd()}\n`]);
  const { referenceFiles } = await import('./reference.mjs');
  return new Map([...schemas, ...referenceFiles(sdl)]);
}
