// The server, restarted when its source changes, and the console on Vite's own port with hot reloading.
import { spawn } from 'node:child_process';
import { loadProjectEnv } from './lib/env-file.mjs';
import { root } from './lib/project.mjs';
import { toolPath } from './lib/run.mjs';
import { ensure, everything } from './lib/steps.mjs';

await ensure(everything);
await loadProjectEnv();

const env = { API_URL: `http://127.0.0.1:${process.env.PORT || 4000}`, ...process.env };
const watch = ['watch', '--clear-screen=false', '--tsconfig', 'api/tsconfig.json'];
const children = [
  [toolPath('tsx'), ...watch, 'api/src/main.ts', 'start', ...process.argv.slice(2)],
  [toolPath('vite'), 'admin', '--clearScreen', 'false'],
].map((args) => spawn(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'inherit', 'inherit'] }));

function stop() {
  for (const child of children) child.kill();
}

process.on('SIGINT', stop).on('SIGTERM', stop);
for (const child of children) {
  child.on('exit', (status) => {
    if (!child.killed) process.exitCode = status ?? 1;
    stop();
  });
}
