import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';
import { LITTLE_USED } from '../../scripts/lib/node-flags.mjs';
import { templateFolder } from '../../scripts/lib/template.mjs';

export const OWNER = { username: 'owner', password: 'owner-password-1' };

const MAIN = fileURLToPath(new URL('../../dist/api/main.js', import.meta.url));
const START_TIMEOUT_MS = 90_000;

/** It goes with the PostgreSQL server, when the run ends. */
async function createDatabase(serverUrl) {
  const [client, name] = [new pg.Client(serverUrl), `e2e_${randomUUID().slice(0, 8)}`];
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(`/${name}`, serverUrl).href;
}

/** The built product in a child process, with a free port and a temporary data folder. Both browser suites use it. */
export class Server {
  url = '';
  /** What the current process has printed. */
  output = '';
  #child;
  #folder;
  #args;
  #env;

  /**
   * `fresh` leaves out the owner and the sample game. `collections` is SDL for the studio's CONTENT_DIR.
   * `firstStart` has the server create an embedded database, as it does by default.
   * `demo` adds the simulated players, which takes some seconds. `movableClock` allows `moveClockTo`.
   */
  static async start({
    fresh = false,
    firstStart = false,
    demo = false,
    movableClock = false,
    collections = '',
    env = {},
  } = {}) {
    const server = new Server();
    const folder = (server.#folder = await mkdtemp(join(tmpdir(), 'castellan-e2e-')));
    server.#args = fresh ? ['start'] : ['start', demo ? '--demo' : '--sample'];
    // Nothing else is inherited, so a developer's DATABASE_URL is never written to.
    server.#env = { PATH: process.env.PATH, PORT: '0', DATA_DIR: join(folder, 'data'), RATE_LIMITS: 'off', ...env };
    if (!fresh) Object.assign(server.#env, { ADMIN_USERNAME: OWNER.username, ADMIN_PASSWORD: OWNER.password });
    if (collections) {
      server.#env.CONTENT_DIR = join(folder, 'content');
      await mkdir(server.#env.CONTENT_DIR);
      await writeFile(join(server.#env.CONTENT_DIR, 'studio.graphql'), collections);
    }
    if (movableClock) {
      const NODE_OPTIONS = `--import ${new URL('movable-clock.mjs', import.meta.url).href}`;
      Object.assign(server.#env, { NODE_OPTIONS, CLOCK_FILE: join(folder, 'clock') });
      await writeFile(server.#env.CLOCK_FILE, '0');
    }
    const template = join(templateFolder(), 'database');
    const postgresUrl = process.env.E2E_POSTGRES_URL;
    if (!firstStart && postgresUrl) server.#env.DATABASE_URL = await createDatabase(postgresUrl);
    else if (!firstStart && existsSync(template)) cpSync(template, join(folder, 'data/database'), { recursive: true });
    try {
      await server.#launch();
    } catch (error) {
      await server.dispose();
      throw error;
    }
    return server;
  }

  /** Keeps the data. The port, and so `url`, changes. `meanwhile` runs while the server is stopped. */
  async restart(meanwhile) {
    await this.#stop();
    await meanwhile?.();
    await this.#launch();
  }

  /** Only forward. Its clock runs on from there. */
  async moveClockTo(time) {
    await writeFile(this.#env.CLOCK_FILE, String(+time - Date.now()));
    // The server reads the file only now and then.
    const itsTime = async () => (await fetch(`${this.url}/content/tables/currencies`)).headers.get('date');
    while (Date.parse(await itsTime()) < +time) await sleep(20);
  }

  /** Runs the `castellan` command on this installation. Returns what it printed, or rejects if it failed. */
  async run(...args) {
    const options = { cwd: this.#folder, env: this.#env };
    return (await promisify(execFile)(process.execPath, [...LITTLE_USED, MAIN, ...args], options)).stdout;
  }

  async dispose() {
    await this.#stop();
    await rm(this.#folder, { recursive: true, force: true });
  }

  async #launch() {
    this.output = '';
    const child = (this.#child = spawn(process.execPath, [...LITTLE_USED, MAIN, ...this.#args], {
      cwd: this.#folder,
      env: this.#env,
    }));
    this.url = await new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`The server did not start. It printed:\n${this.output}`));
      const read = (chunk) => {
        this.output += chunk;
        const url = /Castellan is running at (\S+)\/admin\//.exec(this.output)?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.once('close', fail);
      setTimeout(fail, START_TIMEOUT_MS).unref();
    });
  }

  async #stop() {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const force = setTimeout(() => child.kill('SIGKILL'), 15_000);
    child.kill();
    await once(child, 'exit');
    clearTimeout(force);
  }
}
