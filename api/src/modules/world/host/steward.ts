import type { LeaveReason } from '../../../../../common/world/protocol';
import { Prisma } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { Turns } from '../../../core/pace';
import type { Services } from '../../../core/services';
import type { Pass } from '../entering/pass';
import { awaitHandOver, claimSeat, takeOver } from '../entering/take-seat';
import { asLying, dropsLying, pickUp } from '../kills/drops';
import { earnersWhere, pay, type Earner } from '../kills/earnings';
import { rulebookOf } from '../settings/rulebook';
import type { Checkpoint, Entry, HostCalls, Lease, WorldCalls } from './calls';
import { storeCheckpoint, takeLease } from './leases';
import { Link, type Channel } from './link';
import { Roster } from './roster';
import { objectionTo, profileOf, readStandings } from './standing';

/** Does the database's work for one world process. */
export class Steward implements HostCalls {
  readonly world: Link<WorldCalls>;
  readonly roster: Roster;
  /** By their ids, with the release that each room has. */
  readonly leases = new Map<string, { mapId: string; version: number; isOwing?: boolean }>();
  readonly payments = new Turns();

  constructor(
    private readonly services: Services,
    channel: Channel,
    private readonly report: (error: unknown) => void,
  ) {
    this.world = new Link(channel, this, report);
    this.roster = new Roster(services, this.world);
  }

  async open(lease: Lease): ReturnType<HostCalls['open']> {
    const { db, content } = this.services;
    const rulebook = rulebookOf(content.live, lease.mapId);
    if (!rulebook) return 'GONE';
    const foes = await takeLease(db.client, lease);
    if (!foes) return 'TAKEN';
    this.leases.set(lease.leaseId, { mapId: lease.mapId, version: rulebook.version });
    return { rulebook, foes };
  }

  async enter({ pass, lease: { leaseId } }: { pass: Pass; lease: Lease }): Promise<Entry | LeaveReason> {
    const { services, roster } = this;
    const standingNow = async () => (await readStandings(services.db.client, [pass.characterId])).get(pass.characterId);
    const objection = objectionTo(services, pass, await standingNow());
    if (objection) return objection;
    try {
      await claimSeat(services, pass);
    } catch (error) {
      const objection = error instanceof Refusal && objectionTo(services, pass, await standingNow());
      if (objection) return objection;
      throw error;
    }

    await awaitHandOver(services, pass);
    await pay(services, pass).catch(this.report);
    const drops = await dropsLying(services.db.client, pass, services.clock.now());
    const standing = await standingNow();
    if (!standing) return 'GONE';
    const player = await takeOver(services, pass, leaseId);
    if (!player) return 'REPLACED';
    const profile = await profileOf(services, standing);
    roster.seats.set(pass.seatId, { pass, leaseId, known: JSON.stringify(profile) });
    // For what has happened since the standing was read.
    roster.refresh((other) => other === pass).catch(this.report);
    return { profile, saved: player.saved, drops };
  }

  leave(seatId: string): void {
    this.roster.seats.delete(seatId);
  }

  async save(checkpoint: Checkpoint): Promise<boolean> {
    const { leaseId, earnings, isLast } = checkpoint;
    const isHeld = await storeCheckpoint(this.services.db, checkpoint);
    const lease = this.leases.get(leaseId);
    if (lease && (earnings.length > 0 || lease.isOwing)) {
      lease.isOwing = false;
      this.payments
        .take(() => this.payRoom(leaseId))
        .catch((error: unknown) => {
          lease.isOwing = true;
          this.report(error);
        });
    }
    if (isLast || !isHeld) this.leases.delete(leaseId);
    return isHeld;
  }

  pickUp({ pass, dropId }: { pass: Pass; dropId: string }) {
    return pickUp(this.services, pass, dropId);
  }

  echo(): null {
    return null;
  }

  log({ level, text }: Parameters<HostCalls['log']>[0]): void {
    this.services.log[level]({ text }, 'The world process reports');
  }

  /** Sends the live release to the rooms that have another. */
  followRelease(): void {
    const { live } = this.services.content;
    for (const [leaseId, lease] of this.leases) {
      if (lease.version === live.version) continue;
      lease.version = live.version;
      this.world.tell('changeRules', { leaseId, rulebook: rulebookOf(live, lease.mapId) });
    }
  }

  private async payRoom(leaseId: string): Promise<void> {
    const earners = await earnersWhere(this.services, Prisma.sql`"leaseId" = ${leaseId}`);
    const outcomes = await Promise.allSettled(earners.map((earner) => this.payAndTell(earner)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  private async payAndTell(earner: Earner): Promise<void> {
    const { rewards, drops } = await pay(this.services, earner);
    const isEarner = ({ characterId }: Pass) => characterId === earner.characterId;
    const now = this.services.clock.now();
    for (const { pass } of this.roster.where(isEarner)) {
      const here = drops.filter(({ mapId }) => mapId === pass.mapId).map((drop) => asLying(drop, now));
      this.world.tell('paid', { seatId: pass.seatId, rewards, drops: here });
    }
    if (rewards.some(({ levelledUp }) => levelledUp)) await this.roster.refresh(isEarner);
  }
}
