import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { root, say } from './project.mjs';

/**
 * Runs jobs in the given order, `lanes` at a time, and returns the names of those that failed.
 * A job is `{ name, args, node?, cwd?, env? }`: a Node process, whose lines are printed behind its name.
 */
export async function runJobs(jobs, lanes) {
  const waiting = [...jobs];
  const failed = [];
  async function lane() {
    for (let job; (job = waiting.shift());) if (!(await runJob(job))) failed.push(job.name);
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  return failed;
}

async function runJob({ name, args, node = process.execPath, cwd = root, env }) {
  const started = Date.now();
  const child = spawn(node, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  createInterface(child.stdout).on('line', (line) => console.log(`[${name}] ${line}`));
  createInterface(child.stderr).on('line', (line) => say(`[${name}] ${line}`));
  const [status] = await once(child, 'close');
  say(`[${name}] ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`);
  return status === 0;
}
