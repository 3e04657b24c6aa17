// Cypress downloads its application from its own host, so it is fetched here, on demand, and not on install.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Server } from '../support/server.mjs';

const server = await Server.start();
try {
  const cypress = spawn('npx', ['--yes', 'cypress@15.8.2', 'run', ...process.argv.slice(2)], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...process.env, CYPRESS_BASE_URL: server.url },
  });
  const [code] = await once(cypress, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await server.dispose();
}
