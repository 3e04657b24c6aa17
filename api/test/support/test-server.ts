import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pino } from 'pino';
import { createApp, type App } from '../../src/app';
import { loadConfig } from '../../src/core/config';
import { openDatabase, type Database } from '../../src/core/database';
import { createLogger } from '../../src/core/log';
import type { Module } from '../../src/modules/module';
import { installSampleGame } from '../../src/onboarding/sample';
import { sharedBlueprint } from './blueprints';
import { Client } from './client';
import { lendPGlite, type LentPGlite } from './lent-pglite';
import { createStorage, onPostgres, type Storage } from './storage';
import { TestClock } from './test-clock';

export const STAFF_PASSWORD = 'correct horse battery staple';
export const OWNER = { username: 'owner', password: STAFF_PASSWORD };

export interface ServerOptions {
  /** Settings. `ADMIN_USERNAME: undefined` starts without an owner. */
  env?: Record<string, string | undefined>;
  /** Installs the sample game. */
  sample?: boolean;
  clock?: TestClock;
  /** A studio's own collections. */
  sdl?: string;
  /** Modules from outside the source tree. */
  modules?: Module[];
  /** Keeps the embedded database in the data folder, as the product does. For tests of its files: it is slow. */
  onDisk?: boolean;
  /** Background work comes round by itself, as in the product. Otherwise it waits for `housekeeping.runAll()`. */
  timers?: boolean;
}

export class TestServer {
  declare url: string;
  declare app: App;
  declare database: Database;
  declare owner: Client;
  readonly clock: TestClock;
  /** What the server has logged. Errors are also printed with a failing test. */
  readonly logs: Record<string, unknown>[] = [];
  private storage?: Storage;
  private inMemory?: LentPGlite;
  private readonly siblings: TestServer[] = [];
  /** Undoes `boot`, last step first. */
  private readonly stops: (() => Promise<void>)[] = [];

  constructor(private options: ServerOptions) {
    this.clock = options.clock ?? new TestClock();
  }

  get db() {
    return this.database.client;
  }

  admin(token?: string): Client {
    return new Client(() => `${this.url}/admin/graphql`, token);
  }

  game(token?: string): Client {
    return new Client(() => `${this.url}/graphql`, token);
  }

  /** Adds a staff member, whose password is `STAFF_PASSWORD`, and signs them in. */
  async staff(roleId: string, username = `${roleId}-${randomUUID().slice(0, 8)}`): Promise<Client> {
    await this.owner.query('mutation ($input: CreateStaffInput!) { createStaff(input: $input) { id } }', {
      input: { username, password: STAFF_PASSWORD, roleId },
    });
    return this.signIn(username, STAFF_PASSWORD);
  }

  /** For a test that has moved the clock past the end of the owner's sign-in. */
  async signOwnerInAgain(): Promise<void> {
    this.owner = await this.signIn(OWNER.username, OWNER.password);
  }

  async start(): Promise<void> {
    const { onDisk, env = {} } = this.options;
    if (!onPostgres && !onDisk && !env.DATA_DIR && !env.DATABASE_URL) this.inMemory = await lendPGlite();
    this.storage = await createStorage({ migrated: !this.inMemory });
    const { ADMIN_USERNAME, ADMIN_PASSWORD } = await this.boot(this.storage);
    if (this.options.sample) await installSampleGame(this.app.services);
    if (ADMIN_USERNAME && ADMIN_PASSWORD) this.owner = await this.signIn(ADMIN_USERNAME, ADMIN_PASSWORD);
  }

  /** Closes the app and its database and opens both again, on a new port. Existing clients follow. */
  async restart(changes: Pick<ServerOptions, 'env' | 'sdl' | 'modules' | 'timers'> = {}): Promise<void> {
    this.options = { ...this.options, ...changes, env: { ...this.options.env, ...changes.env } };
    await this.stop();
    await this.boot(this.requireStorage());
  }

  /** A second app on the same database and clock, as a second process would be. */
  async sibling(): Promise<TestServer> {
    if (!onPostgres) throw new Error('The embedded database has one process; guard this test with `onPostgres`.');
    const sibling = new TestServer({ ...this.options, clock: this.clock });
    this.siblings.push(sibling);
    await sibling.boot(this.requireStorage());
    sibling.owner = sibling.admin(this.owner?.token);
    return sibling;
  }

  async close(): Promise<void> {
    for (const sibling of this.siblings.splice(0)) await sibling.close();
    await this.stop();
    await this.inMemory?.giveBack();
    await this.storage?.close();
  }

  private async boot(storage: Storage): Promise<Record<string, string | undefined>> {
    const env = await this.settings(storage);
    const config = loadConfig(env);
    const blueprint = sharedBlueprint(config, this.options.modules);
    const log = createLogger(config, { write: (line) => this.record(line) });
    const db = this.inMemory?.open(log) ?? (await openDatabase(config, log));
    this.stops.push(() => db.close());
    const app = await createApp({ config, db, clock: this.clock, log, blueprint });
    this.stops.push(() => app.close());
    this.database = db;
    this.app = app;
    this.url = await app.listen();
    if (this.options.timers) app.services.housekeeping.start();
    return env;
  }

  private async stop(): Promise<void> {
    for (const stop of this.stops.splice(0).reverse()) await stop();
  }

  private async settings({ env, dataDir }: Storage): Promise<Record<string, string | undefined>> {
    const { sdl, env: given = {} } = this.options;
    const withoutOwner = 'ADMIN_USERNAME' in given && !given.ADMIN_USERNAME;
    const contentDir = join(dataDir, 'content');
    if (sdl) {
      await mkdir(contentDir, { recursive: true });
      await writeFile(join(contentDir, 'studio.graphql'), sdl);
    }
    return {
      ...env,
      PORT: '0',
      LOG_LEVEL: 'info',
      BACKUP_EVERY_HOURS: '0',
      ...(withoutOwner ? {} : { ADMIN_USERNAME: OWNER.username, ADMIN_PASSWORD: OWNER.password }),
      ...(sdl ? { CONTENT_DIR: contentDir } : {}),
      ...given,
    };
  }

  private record(line: string): void {
    const entry = JSON.parse(line);
    this.logs.push(entry);
    if (entry.level >= pino.levels.values.error) console.error(entry.msg, entry.err?.stack ?? entry);
  }

  private async signIn(username: string, password: string): Promise<Client> {
    const { createStaffToken } = await this.admin().query(
      `mutation ($username: String!, $password: String!) {
        createStaffToken(username: $username, password: $password) { token }
      }`,
      { username, password },
    );
    return this.admin(createStaffToken.token);
  }

  private requireStorage(): Storage {
    if (!this.storage) throw new Error('Only a server from startServer or useServer can do this.');
    return this.storage;
  }
}
