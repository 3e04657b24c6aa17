import { mkdirSync, writeFileSync } from 'node:fs';
import { inProject } from './lib/project.mjs';
import { node, toolPath } from './lib/run.mjs';
import { ensure, prismaClient } from './lib/steps.mjs';

await ensure([prismaClient]);

const { schemaFiles } = await import('./lib/schemas.mjs');
for (const folder of ['api/schema', 'docs/reference']) mkdirSync(inProject(folder), { recursive: true });
for (const [path, sdl] of await schemaFiles()) writeFileSync(inProject(path), sdl);

if (!node([toolPath('@graphql-codegen/cli', 'graphql-codegen'), '--config', 'codegen.yml'])) process.exit(1);
