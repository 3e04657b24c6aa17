import { tsImport } from 'tsx/esm/api';
import { inProject } from './project.mjs';

/** The text that each file of api/schema should hold, by its path. */
export async function schemaFiles() {
  await import('reflect-metadata');
  const { printSchemas } = await tsImport('../../api/src/schemas.ts', {
    parentURL: import.meta.url,
    tsconfig: inProject('api/tsconfig.json'),
  });
  const schemas = Object.entries(await printSchemas());
  return new Map(schemas.map(([name, sdl]) => [`api/schema/${name}.graphql`, `${sdl.trimEnd()}\n`]));
}
