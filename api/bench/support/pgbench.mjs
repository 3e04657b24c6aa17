import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { text } from 'node:stream/consumers';
import { findPostgres } from '../../../scripts/lib/programs.mjs';
import { withSql } from './postgres.mjs';

const LOCK_UPDATE_INSERT = `
\\set id random(1, :rows)
BEGIN;
SELECT balance FROM bench_wallet WHERE id = :id FOR UPDATE;
UPDATE bench_wallet SET balance = balance + 1 WHERE id = :id;
INSERT INTO bench_ledger (wallet, amount) VALUES (:id, 1);
COMMIT;
`;

/** Creates pgbench's tables, and answers a function that runs it for some seconds and gives transactions a second. */
export async function preparePgbench(databaseUrl, { rows, clients }) {
  await withSql(databaseUrl, (run) =>
    run(`
      CREATE TABLE bench_wallet (id int PRIMARY KEY, balance bigint NOT NULL DEFAULT 0);
      CREATE TABLE bench_ledger (id bigserial PRIMARY KEY, wallet int NOT NULL, amount bigint NOT NULL);
      INSERT INTO bench_wallet (id) SELECT generate_series(1, ${rows})`),
  );
  const env = { ...process.env, PATH: [findPostgres(), process.env.PATH].filter(Boolean).join(delimiter) };

  return async (seconds) => {
    const args = `--no-vacuum --file=- --client=${clients} --jobs=2 --time=${seconds} --define=rows=${rows}`;
    const child = spawn('pgbench', [...args.split(' '), databaseUrl], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    child.stdin.end(LOCK_UPDATE_INSERT);
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    const rate = /^tps = ([\d.]+)/m.exec(output)?.[1];
    if (status !== 0 || !rate) throw new Error(`pgbench failed:\n${output}`);
    return Number(rate);
  };
}
