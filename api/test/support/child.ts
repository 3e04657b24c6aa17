import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { LITTLE_USED } from '../../../scripts/lib/node-flags.mjs';
import { packagePath } from '../../src/core/paths';
import { until } from './wait';

export const MAIN = packagePath('dist/api/main.js');
export const RUNNING = /Castellan is running at (\S+)\/admin\//;

let isBuilt = false;

/** `npm test` has done this already, but a run of vitest alone has not. */
export function buildServer(): void {
  if (!isBuilt) execFileSync(process.execPath, [packagePath('scripts/build.mjs'), 'server']);
  isBuilt = true;
}

/** Runs Node with only the given settings. A process that outlives its test is killed. */
export function startNode(args: string[], { env = {}, cwd }: { env?: Record<string, string>; cwd?: string } = {}) {
  const child = spawn(process.execPath, [...LITTLE_USED, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, output }));

  function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return ended;
  }

  async function waitFor(pattern: RegExp) {
    const isOver = () => child.exitCode !== null || child.signalCode !== null;
    await until(() => pattern.test(output) || isOver(), { timeout: 90_000, interval: 20 });
    if (isOver()) await ended;
    const match = pattern.exec(output);
    if (!match) throw new Error(`The process ended without printing ${pattern}:\n${output}`);
    return match;
  }

  onTestFinished(async () => void (await stop('SIGKILL')));
  return { ended, stop, waitFor, output: () => output };
}
