import type { Blueprint } from './blueprint';
import { ContentStore, prepareLiveRelease, readStoredDeclarations, type PublishCheck } from './content';
import { Housekeeping, type BackgroundWork } from './core/background';
import { MINUTE, SECOND, type Clock } from './core/clock';
import { Batches, expiredRequestRecords } from './core/command';
import type { Config } from './core/config';
import type { Database } from './core/database';
import { notFound } from './core/errors';
import { EventBus } from './core/events';
import { loadKeys } from './core/keys';
import { createLoad, RateLimits } from './core/load';
import type { Logger } from './core/log';
import { atOnce } from './core/pace';
import type { Services } from './core/services';
import type { RunTask } from './core/tasks';
import { expiredThrottles } from './core/throttle';
import { authenticatePlayer } from './features/players/accounts';
import { requireStoredStateToFit } from './features/players/state';
import { PlayerAudiences } from './features/publishing/audiences';
import { authenticateAdmin } from './features/team/api-keys';
import { createHttp } from './http/create-http';
import { Endpoint } from './http/endpoint';
import { listen } from './http/listen';
import { refuseNewClashes } from './onboarding/taken-names';
import { rehearseStart } from './rehearse-start';
import { PublishedCache } from './routing';
import { loadRules, NO_RULES, StudioRules } from './rules';

export interface AppOptions {
  config: Config;
  db: Database;
  clock: Clock;
  log: Logger;
  /** Built from the same settings. Apps may share one. */
  blueprint: Blueprint;
  /** For the command line, whose settings may differ from the server's: publishes nothing, starts no feature and loads no rules. */
  tasksOnly?: boolean;
  /** Runs with the live release loaded, and before that is held against the declarations. */
  beforeStart?: (services: Services) => Promise<void>;
}

export interface App {
  services: Services;
  /** Without the console's declarations. */
  schemas: Blueprint['schemas'];
  /** The one that was given, or one that gives way to the console's names. */
  blueprint: Blueprint;
  runTask: RunTask;
  /** Returns the address that it listens on. */
  listen(): Promise<string>;
  /** Reports not ready and keeps no connection alive, but still serves. */
  leave(): void;
  /** Lets requests finish. The database stays open; it belongs to the caller. */
  close(): Promise<void>;
}

const CORE_WORK: BackgroundWork[] = [
  { name: 'missed events', every: SECOND, run: ({ events }) => events.catchUpIfBehind() },
  { name: 'catching up', every: MINUTE, run: ({ events }) => events.retryFailedCatchUp() },
  { name: 'live release', run: ({ content }) => content.refresh() },
  expiredThrottles,
  expiredRequestRecords,
];

export async function createApp(options: AppOptions): Promise<App> {
  const { config, db, clock, log, tasksOnly } = options;
  const blueprint = atOnce(options.blueprint.around(await readStoredDeclarations(db.client)));
  const { model, schemas, modules, displaced, features, playerData } = blueprint;
  const book = tasksOnly ? NO_RULES : await loadRules(config, model);
  const keys = await loadKeys(db);
  const rules = new StudioRules(book, log, keys);
  const catalog = { ...blueprint.catalog, reactions: [...blueprint.catalog.reactions, ...rules.reactions] };
  const checks = [...features.flatMap(({ publishChecks = [] }) => publishChecks), ...rules.checks].map(
    (check): PublishCheck =>
      (proposal) =>
        check(proposal, catalog),
  );
  const content = new ContentStore(db, blueprint.allSchemas, checks, clock);
  const events = new EventBus(db, log);
  const audiences = new PlayerAudiences({ db, clock, content, catalog, events });
  const work = [
    ...CORE_WORK,
    ...features.flatMap(({ background = [] }) => background),
    ...playerData.flatMap(({ retention = [] }) => retention),
  ];
  let address = `http://${config.host}:${config.port}`;
  let adminAddress = config.adminPort === undefined ? undefined : `http://${config.adminHost}:${config.adminPort}`;

  const services: Services = {
    config,
    db,
    batches: new Batches(db, config.databaseWait),
    clock,
    log,
    content,
    ...{ modules, displaced, features, playerData },
    catalog,
    rules,
    keys,
    events,
    audiences,
    housekeeping: new Housekeeping(() => services, work),
    published: new PublishedCache(),
    rateLimits: new RateLimits(config, clock),
    load: createLoad(config),
    publicUrl: () => config.publicUrl ?? address,
    adminUrl: () => config.adminUrl ?? adminAddress ?? services.publicUrl(),
    rehearseStart: (files) => rehearseStart(services, blueprint, files),
    scopeFor: (actor) => ({ content, catalog, audiences, release: audiences.lastServed(actor) }),
    servingOf: (accountId, isOwn) => audiences.inCommand(accountId, isOwn),
  };

  content.watch(() => services.published.follow(content.live.version));

  if (tasksOnly) {
    await content.refresh();
  } else {
    await services.events.listen();
    // `rehearseStart` repeats these checks.
    await refuseNewClashes(services);
    if (options.beforeStart) await content.refresh().then(() => options.beforeStart?.(services));
    await requireStoredStateToFit(services);
    await prepareLiveRelease(services);
    for (const feature of features) await feature.start?.(services);
  }

  const admin = new Endpoint(services, 'admin', authenticateAdmin);
  const game = new Endpoint(services, 'game', authenticatePlayer);
  if (!tasksOnly) await Promise.all([admin.current(), game.current()]);
  const http = await createHttp(services, { admin, game });
  rules.open();

  return {
    services,
    schemas,
    blueprint,
    async runTask(name, input) {
      const task = new Map(features.flatMap(({ tasks = {} }) => Object.entries(tasks))).get(name);
      if (!task) throw notFound('task', name);
      return task(services, input);
    },
    async listen() {
      const { host, port, adminHost, adminPort = 0 } = config;
      address = await listen(http.main, { host, port, prefix: '' });
      if (http.admin) adminAddress = await listen(http.admin, { host: adminHost, port: adminPort, prefix: 'ADMIN_' });
      return address;
    },
    leave: () => http.drain.leave(),
    async close() {
      const jobsStopped = services.housekeeping.stop();
      const featuresStopped = Promise.all(features.map(async (feature) => feature.stop?.(services)));
      const requests = await http.drain.finish(config.shutdownTimeout);
      if (requests > 0) log.warn({ requests }, 'Cut off the requests that outlasted SHUTDOWN_TIMEOUT_SECONDS');
      await featuresStopped;
      await Promise.all([http.main.close(), http.admin?.close()]);
      await jobsStopped;
      rules.close();
    },
  };
}
