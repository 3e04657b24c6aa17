import { fork, type ChildProcess } from 'node:child_process';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SECOND } from '../../../core/clock';
import { isUnavailable } from '../../../core/database';
import { packagePath } from '../../../core/paths';
import type { Services } from '../../../core/services';
import { recordActivity } from '../../../features/players/accounts';
import type { Pass } from '../entering/pass';
import { WORLD_PATH, type WorldCalls } from './calls';
import { endLeases } from './leases';
import { RemoteFailure } from './link';
import { Steward } from './steward';

declare module '../../../core/services' {
  interface Services {
    /** Set once the module has started. */
    world?: WorldHost;
  }
}

const WATCH_MS = 250;
const WATCHES_PER_REFRESH = 4;
const LAST_CHECKPOINT_MS = 5 * SECOND;
/** Beyond the wait for a lease. Redis's client waits for ever for a server that is away. */
const PATIENCE_MS = 20 * SECOND;

interface Running {
  child: ChildProcess;
  steward: Steward;
  started: Promise<void>;
  ended: Promise<void>;
}

const after = (milliseconds: number) => sleep(milliseconds, undefined, { ref: false });

function entryFile(): string {
  if (import.meta.url.endsWith('.ts')) return packagePath('scripts/lib/world-process.mjs');
  return fileURLToPath(new URL('world-process.js', import.meta.url));
}

/** Runs the rooms in a child process, so that nothing that holds up the server holds them up. It starts when needed. */
export class WorldHost {
  private running?: Running;
  private isStopping = false;

  constructor(private readonly services: Services) {
    const { events, content } = services;
    const roster = () => this.running?.steward.roster;
    const ofAccount = ({ accountId }: { accountId: string }) =>
      roster()?.refresh((pass) => pass.accountId === accountId);
    const ofCharacters = ({ characterIds }: { characterIds: string[] }) =>
      roster()?.refresh(({ characterId }) => characterIds.includes(characterId));
    events.on('tokensRevoked', ofAccount);
    events.on('worldEntered', ofAccount);
    events.on('partyChanged', ofCharacters);
    events.on('blocksChanged', ofCharacters);
    events.on('consumedInWorld', ({ seatId, restoration }) => {
      if (roster()?.seats.has(seatId)) this.running?.steward.world.tell('restore', { seatId, restoration });
    });
    content.watch(() => this.running?.steward.followRelease());
  }

  /** For measurements and tests. */
  get processId(): number | undefined {
    return this.running?.child.pid;
  }

  /** Colyseus's client for Node gives up on a join after 5 seconds, so the wait for the process goes with the ticket. */
  async prepare(): Promise<void> {
    if (this.isStopping) return;
    const { started } = (this.running ??= this.start());
    await Promise.race([started.catch(() => undefined), after(PATIENCE_MS)]);
  }

  async reserve(pass: Pass): ReturnType<WorldCalls['reserve']> {
    if (this.isStopping) return 'TAKEN';
    const { steward, started } = (this.running ??= this.start());
    const reserved = started.then(() => steward.world.ask('reserve', pass));
    const answer = (await Promise.race([reserved, after(PATIENCE_MS)])) ?? 'TAKEN';
    if (answer === 'TAKEN') {
      const advice = this.services.config.worldRedisUrl ? 'Is Redis up?' : 'Several servers need WORLD_REDIS_URL.';
      this.services.log.warn({ mapId: pass.mapId }, `A map's room could be neither found nor opened. ${advice}`);
    }
    return answer;
  }

  /** The connection itself passes to the child, so none of its traffic comes through this process. */
  connect({ url = '', headers }: IncomingMessage, socket: Socket): void {
    // Otherwise Node counts it among the server's, whose `close` never ends once the child has gone.
    Object.assign(socket, { server: null });
    const handedOver = this.running?.steward.world.ask('connect', { url, headers }, socket) ?? Promise.resolve();
    void handedOver.catch(() => undefined).then(() => socket.destroy());
  }

  async keepPlayersOnline(): Promise<void> {
    const { db, clock } = this.services;
    const accountIds = new Set(this.running?.steward.roster.where(() => true).map(({ pass }) => pass.accountId));
    if (accountIds.size > 0) await recordActivity(db.client, [...accountIds], clock.now());
  }

  /** Lets the rooms store themselves, and pays what they have earned. */
  async stop(): Promise<void> {
    this.isStopping = true;
    if (!this.running) return;
    const { child, steward, started, ended } = this.running;
    const stopped = started.then(() => steward.world.ask('stop', null)).then(() => steward.payments.settled());
    await Promise.race([stopped.catch(() => undefined), after(LAST_CHECKPOINT_MS)]);
    child.kill('SIGKILL');
    await Promise.race([ended, after(SECOND)]);
  }

  private readonly report = (error: unknown): void => {
    const isOutage = isUnavailable(error) || error instanceof RemoteFailure;
    this.services.log[isOutage ? 'warn' : 'error']({ err: error }, 'Work for the world failed');
  };

  private start(): Running {
    const { config, db, log } = this.services;
    const child = fork(entryFile(), { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const steward = new Steward(this.services, child, this.report);
    const stopWatching = this.watch(steward);
    const ended = new Promise<void>((resolve) => {
      child.once('exit', (status, signal) => {
        if (!this.isStopping) log.error({ status, signal }, 'The world process ended. The next player starts another');
        resolve();
      });
      child.on('error', (error) => {
        this.report(error);
        if (child.pid === undefined) resolve();
      });
    }).then(async () => {
      stopWatching();
      this.running = undefined;
      if (steward.leases.size > 0) await endLeases(db.client, [...steward.leases.keys()]).catch(this.report);
    });

    const { worldRedisUrl: redisUrl, worldUrl, rateLimits } = config;
    const publicAddress = redisUrl && new URL(worldUrl ?? this.services.publicUrl()).host + WORLD_PATH;
    const started = steward.world.ask('start', { redisUrl, publicAddress, rateLimits });
    started.catch(() => child.kill('SIGKILL'));
    return { child, steward, started, ended };
  }

  /** Returns what stops it. */
  private watch(steward: Steward): () => void {
    const { roster, leases } = steward;
    let watches = 0;
    let isRefreshing = false;
    const timer = setInterval(() => {
      steward.followRelease();
      for (const seated of roster.seats.values()) if (!leases.has(seated.leaseId)) roster.evict(seated, 'RESTARTING');
      roster.evictOverdue();
      if (++watches % WATCHES_PER_REFRESH > 0 || isRefreshing) return;
      isRefreshing = true;
      void roster
        .refresh()
        .catch(this.report)
        .finally(() => (isRefreshing = false));
    }, WATCH_MS);
    return () => clearInterval(timer);
  }
}
