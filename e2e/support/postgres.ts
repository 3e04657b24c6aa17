import { startPostgres } from '../../api/test/support/postgres-server';
import { findPostgres } from '../../scripts/lib/programs.mjs';

/** Where PostgreSQL is installed, most servers use it: it takes far less processor time than the embedded database. */
export default async function setUp() {
  if (!findPostgres()) return undefined;
  const { url, stop } = await startPostgres();
  process.env.E2E_POSTGRES_URL = url;
  return stop;
}
