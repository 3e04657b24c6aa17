import { hashOf } from './hash.mjs';
import { inProject } from './project.mjs';

const INPUTS = [
  'prisma/migrations',
  'node_modules/@electric-sql/pglite/package.json',
  'api/test/support/embedded-template.ts',
];

/** Where the API tests keep a migrated embedded database, once they have made one. */
export function templateFolder() {
  return inProject('.cache/templates', hashOf(INPUTS).slice(0, 16));
}
