import { resolve } from 'node:path';
import { createApp, type App } from '../app';
import { buildBlueprint, type Blueprint } from '../blueprint';
import { modelOf } from '../content';
import { systemClock } from '../core/clock';
import type { Config } from '../core/config';
import { openDatabase, type Database } from '../core/database';
import { Refusal, StartupError } from '../core/errors';
import type { Logger } from '../core/log';
import { Turns } from '../core/pace';
import type { Services } from '../core/services';
import { loadRules } from '../rules';
import { isTableFile } from './project-files';
import { allowRemovedFields, publishChangedFiles } from './starting-rows';
import { writeTypes } from './types/write-types';
import type { Watcher } from './watch-files';

export interface DevOptions {
  config: Config;
  log: Logger;
  typesFolder: string;
  watcher: Watcher;
  print: (...lines: string[]) => void;
}

const portOf = (address: string) => Number(new URL(address).port || 80);

/**
 * A server that is replaced within its process. The embedded database stays open throughout, so its folder's lock is
 * never handed over, and no signal is needed, which Windows lacks.
 */
export class DevServer {
  app?: App;
  private blueprint?: Blueprint;
  private config: Config;
  private readonly typeWrites = new Turns();

  private constructor(
    private readonly options: DevOptions,
    private db: Database | undefined,
  ) {
    this.config = options.config;
  }

  static async open(options: DevOptions): Promise<DevServer> {
    return new DevServer(options, await openDatabase(options.config, options.log));
  }

  /** Takes in the files that have changed since it last succeeded. A mistake in one leaves the running app in place. */
  async load(changed: string[]): Promise<void> {
    const { config, print } = this.options;
    if (!this.blueprint || changed.some((path) => path.endsWith('.graphql'))) this.blueprint = buildBlueprint(config);
    await this.writeTypes(this.blueprint);

    const isOfContent = (path: string) =>
      isTableFile(path) && !!config.contentDir && path.startsWith(config.contentDir);
    if (!this.app || !changed.every(isOfContent)) {
      await this.tryRules(this.blueprint);
      await this.replaceApp(this.blueprint);
    }
    if (this.app) print(...(await publishChangedFiles(this.app.services)));
  }

  async close(): Promise<void> {
    await this.app?.close();
    await this.db?.close();
  }

  /** With the tables that have been published in the console. */
  private writeTypes(blueprint: Blueprint): Promise<unknown> {
    return this.typeWrites.take(async () => {
      const declared = modelOf(blueprint.model, this.app?.services.content.live.model.declarations ?? []);
      // The start that follows says what is wrong.
      const model = (await blueprint.allSchemas.mistakesIn(declared)).length > 0 ? blueprint.model : declared;
      return writeTypes(
        { model, schemas: { game: await blueprint.allSchemas.of('game', model) } },
        this.options.typesFolder,
      );
    });
  }

  /** A rule may import a file from outside its folder, which is then watched too, also while it has a mistake. */
  private async tryRules({ model }: Blueprint): Promise<void> {
    const { config, watcher } = this.options;
    try {
      watcher.add((await loadRules(config, model)).files);
    } catch (error) {
      const outside = error instanceof StartupError ? error.message.match(/^\.\.\/.*?(?=, line \d)/gm) : null;
      watcher.add(outside?.map((path) => resolve(config.rulesDir ?? '.', path)) ?? []);
      throw error;
    }
  }

  private async replaceApp(blueprint: Blueprint): Promise<void> {
    const { log, print } = this.options;
    const old = this.app;
    this.app = undefined;
    await old?.close();
    // A connection to PostgreSQL would go on telling the old app of events.
    if (this.db?.kind === 'server') this.db = await this.db.close().then(() => undefined);
    this.db ??= await openDatabase(this.config, log);

    // Rows come before the start, which refuses a new required field that the stored rows lack.
    let rowsMistake: Refusal | undefined;
    const beforeStart = async (services: Services) => {
      await allowRemovedFields(services);
      if (services.content.live.version === 0) return;
      try {
        print(...(await publishChangedFiles(services)).filter((line) => !line.startsWith('Left out')));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        rowsMistake = error;
      }
    };
    const settings = { config: this.config, db: this.db, clock: systemClock, log, blueprint, beforeStart };
    const app = await createApp(settings).catch((error: unknown) => {
      throw rowsMistake && error instanceof StartupError ? rowsMistake : error;
    });
    const address = await app.listen().catch(async (error: unknown) => {
      await app.close();
      throw error;
    });
    // `PORT=0` picks a port once.
    this.config = { ...this.config, port: portOf(address) };
    app.services.housekeeping.start();
    this.app = app;
    const writeAgain = () => this.writeTypes(app.blueprint);
    app.services.events.on('contentPublished', writeAgain);
    await writeAgain();
  }
}
