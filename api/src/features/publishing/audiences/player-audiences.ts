import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Audiences, Overlay, Release } from '../../../content';
import type { Actor } from '../../../core/actor';
import { SECOND } from '../../../core/clock';
import type { Command, Serving } from '../../../core/command';
import { defineRead, ifUnavailable, type Read, type Tx } from '../../../core/database';
import { inTimeOr } from '../../../core/pace';
import type { Services } from '../../../core/services';
import { segmentsOf } from '../../players/segments';
import { newEnrolment, storeEnrolments } from './enrolment';
import { LineUp, type Memberships } from './line-up';
import { enrolmentsOf, portionAgain, portionFor, type Portion } from './portion';
import { windowAt } from './windows';

/** How long a change of traits that another process made may go unnoticed, outside commands. */
const TRUSTED_FOR = 5 * SECOND;
const PLAYERS_KEPT = 50_000;
const READ_AT_ONCE = 200;

interface Known {
  portion?: Portion;
  /** Undefined once their traits may have changed. */
  readAt?: number;
  /** Tells a read that it was overtaken. */
  changes: number;
}

const NO_MEMBERSHIPS: Memberships = new Map();

/** The line-up with the reads that belong to it. */
interface Current {
  lineUp: LineUp;
  segmentsOf: (accountId: string) => Read<string[]>;
  fresh: DataLoader<string, Portion>;
  /** Players who are still asking, and whose segments will soon be too old. The next read takes them along. */
  expiring: Set<string>;
}

export class PlayerAudiences implements Audiences {
  private latest?: Current;
  private readonly players = new LRUCache<string, Known>({ max: PLAYERS_KEPT });

  constructor(private readonly services: Pick<Services, 'db' | 'clock' | 'content' | 'catalog' | 'events'>) {
    const forgetAll = ({ accountIds }: { accountIds: string[] | 'everyone' }) => {
      for (const id of accountIds === 'everyone' ? [...this.players.keys()] : accountIds) this.forget(id);
    };
    services.events.on('traitsChanged', forgetAll);
    services.events.on('playersNotified', (told) => told.event.kind === 'WALLET_CHANGED' && forgetAll(told));
  }

  forEveryone(): Release {
    const { open, forEveryone } = this.current().lineUp;
    return this.services.content.mixes.of(open.live, forEveryone);
  }

  mayDiffer(accountId: string): boolean {
    return this.current().lineUp.mayDiffer(accountId);
  }

  lastServed({ kind, id }: Pick<Actor, 'kind' | 'id'>): Release {
    if (kind !== 'PLAYER' && kind !== 'ANONYMOUS') return this.services.content.live;
    const { lineUp } = this.current();
    if (kind === 'ANONYMOUS' || !lineUp.mayDiffer(id)) return this.forEveryone();
    const last = this.players.get(id)?.portion;
    const isCurrent = last?.serial === lineUp.serial;
    return this.releaseOf(lineUp, isCurrent ? last : portionFor(lineUp, id, last?.memberships ?? NO_MEMBERSHIPS));
  }

  async serve(accountId: string, maxAge = TRUSTED_FOR, patience?: number): Promise<Release> {
    const now = this.services.clock.now();
    const { lineUp, fresh, expiring } = this.current(now);
    if (!lineUp.mayDiffer(accountId)) return this.forEveryone();
    const { portion, readAt = -Infinity } = this.players.get(accountId) ?? {};
    const age = lineUp.segmentIds.length === 0 ? 0 : Math.abs(now.getTime() - readAt);
    if (portion?.serial === lineUp.serial && portion.uncounted.length === 0 && age <= maxAge) {
      if (age > TRUSTED_FOR / 2 && age <= TRUSTED_FOR) expiring.add(accountId);
      return this.releaseOf(lineUp, portion);
    }
    const asBefore = () => this.lastServed({ kind: 'PLAYER', id: accountId });
    const reading = fresh.load(accountId).then((read) => this.releaseOf(lineUp, read), ifUnavailable(asBefore));
    return patience ? inTimeOr(reading, patience, asBefore) : reading;
  }

  openSince({ changeSetId }: Overlay, time: Date): Date | undefined {
    const { campaigns, ofTesters } = this.services.content.overlays;
    const isIt = (overlay: Overlay) => overlay.changeSetId === changeSetId;
    const ready = campaigns.find(({ arms }) => arms.some(isIt));
    const start = ready && windowAt(ready.campaign, time)?.startsAt;
    if (start && start <= time) return start;
    return [...ofTesters.values()].some(isIt) ? undefined : time;
  }

  forget(accountId: string): void {
    const known = this.players.peek(accountId);
    if (!known) return;
    known.readAt = undefined;
    known.changes++;
  }

  /** A command reads the player's segments for itself, so that no price rests on what a process remembers. */
  inCommand(accountId: string, isOwn: boolean): Serving | undefined {
    const current = this.current();
    const { lineUp } = current;
    if (!lineUp.mayDiffer(accountId) && lineUp.forEveryone.length === 0) return undefined;
    return {
      reads: lineUp.segmentIds.length > 0 ? [current.segmentsOf(accountId)] : [],
      settle: async (command) => {
        const portion = await this.portionIn(current, command, accountId);
        if (isOwn) for (const row of enrolmentsOf(accountId, portion, command.now)) command.write(newEnrolment(row));
        // At once, since a client that is refused for a changed price asks for the new one.
        if (portion !== this.players.peek(accountId)?.portion) this.forget(accountId);
        command.afterCommit(() => {
          const known = this.players.peek(accountId);
          if (known && isOwn) known.portion = portion.uncounted.length > 0 ? { ...portion, uncounted: [] } : portion;
          this.forget(accountId);
        });
        const release = this.releaseOf(lineUp, portion);
        // The operation has its schema already, which another tester's declarations may not fit.
        return release.gameModel === command.release.gameModel ? { release } : {};
      },
    };
  }

  async servedTo(command: Pick<Command, 'read'>, accountId: string): Promise<Release> {
    const current = this.current();
    return this.releaseOf(current.lineUp, await this.portionIn(current, command, accountId));
  }

  private async portionIn({ lineUp, segmentsOf }: Current, { read }: Pick<Command, 'read'>, accountId: string) {
    const inside = lineUp.segmentIds.length > 0 ? await read(segmentsOf(accountId)) : [];
    return portionAgain(lineUp, accountId, inside, this.players.peek(accountId)?.portion);
  }

  private releaseOf({ open }: LineUp, portion: Portion): Release {
    const release = this.services.content.mixes.of(open.live, portion.overlays, portion.key);
    // The cache finds its own string without comparing characters, and players share it.
    portion.key = release.key;
    return release;
  }

  private current(now?: Date): Current {
    const { content, clock, catalog } = this.services;
    const { latest } = this;
    if (latest?.lineUp.open === content.overlays) {
      if (content.overlays.campaigns.length === 0 || latest.lineUp.holdsAt(now ?? clock.now())) return latest;
    }
    const lineUp = new LineUp(content.overlays, clock.now());
    const read = (reader: Tx, accountIds: readonly string[]) =>
      segmentsOf(reader, { content: lineUp.open.live, catalog, now: clock.now() }, lineUp.segmentIds, accountIds);
    const expiring = new Set<string>();
    const fresh = new DataLoader<string, Portion>((ids) => this.readPortions(lineUp, ids, expiring, read), {
      cache: false,
      maxBatchSize: READ_AT_ONCE,
      batchScheduleFn: (dispatch) => void setImmediate(dispatch),
    });
    return (this.latest = { lineUp, segmentsOf: defineRead(read), fresh, expiring });
  }

  /** Reads the players' segments, and takes along those of `expiring`. */
  private async readPortions(
    lineUp: LineUp,
    accountIds: readonly string[],
    expiring: Set<string>,
    readSegments: (reader: Tx, accountIds: readonly string[]) => Promise<string[][]>,
  ): Promise<Portion[]> {
    const { db, clock } = this.services;
    const now = clock.now();
    const ids = fillUp(accountIds, expiring);
    const asked = ids.map((accountId) => {
      const known = this.players.get(accountId) ?? { changes: 0 };
      this.players.set(accountId, known);
      return { accountId, known, changes: known.changes };
    });
    const inside = lineUp.segmentIds.length > 0 ? await readSegments(db.client, ids) : [];
    const portions = asked.map((each, at) => ({
      ...each,
      portion: portionAgain(lineUp, each.accountId, inside[at] ?? [], each.known.portion),
    }));
    // Those who were taken along are served nothing by this read, so it must count them in no experiment.
    for (const { known, changes, portion } of portions.splice(accountIds.length))
      if (portion === known.portion && changes === known.changes) known.readAt = now.getTime();

    await enrol(db.client, portions, now);
    for (const { known, changes, portion } of portions)
      Object.assign(known, { portion, readAt: known.changes === changes ? now.getTime() : undefined });
    return portions.map(({ portion }) => portion);
  }
}

/** The ids, and as many of `waiting` as one read has room for. They wait no more. */
function fillUp(accountIds: readonly string[], waiting: Set<string>): string[] {
  const ids = [...accountIds];
  for (const id of accountIds) waiting.delete(id);
  for (const id of waiting) {
    if (ids.length >= READ_AT_ONCE) break;
    waiting.delete(id);
    ids.push(id);
  }
  return ids;
}

/** A database that cannot be written to still answers reads, and the players are counted later. */
async function enrol(writer: Tx, served: { accountId: string; portion: Portion }[], now: Date): Promise<void> {
  const rows = served.flatMap(({ accountId, portion }) => enrolmentsOf(accountId, portion, now));
  if (rows.length === 0) return;
  const noteCounted = () => {
    for (const { portion } of served) portion.uncounted = [];
  };
  await writer.exec(storeEnrolments(rows)).then(
    noteCounted,
    ifUnavailable(() => undefined),
  );
}
