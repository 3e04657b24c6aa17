import { mkdirSync, writeFileSync } from 'node:fs';
import { pendingMigration } from './lib/pending-migration.mjs';
import { fail, inProject, say } from './lib/project.mjs';

const [name = '', flag] = process.argv.slice(2);
if (!/^[a-z0-9][a-z0-9_-]*$/.test(name)) {
  fail('Usage: npm run migration:new -- <name> [--empty], with a lower-case name such as add_wallets.');
}

const sql = flag === '--empty' ? '' : await pendingMigration();
if (sql === undefined) fail('The migrations already match prisma/models. Add --empty to write one by hand.');

const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
const folder = `prisma/migrations/${timestamp}_${name.replaceAll('-', '_')}`;
mkdirSync(inProject(folder));
writeFileSync(inProject(folder, 'migration.sql'), sql);
say(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
