import type { LeaveReason } from '../../../../../common/world/protocol';
import { Turns } from '../../../core/pace';
import type { Services } from '../../../core/services';
import type { Pass } from '../entering/pass';
import type { WorldCalls } from './calls';
import type { Link } from './link';
import { objectionTo, profilesOf, readStandings, timeIsUp } from './standing';

export interface Seated {
  pass: Pass;
  leaseId: string;
  /** The profile that the room has, as JSON. */
  known: string;
}

/**
 * Those who are on this process's maps. It keeps the rooms told by comparing with the database, every second and at an
 * event, so no way of changing a character can forget to tell them.
 */
export class Roster {
  /** By their ids. */
  readonly seats = new Map<string, Seated>();
  private readonly reads = new Turns();

  constructor(
    private readonly services: Services,
    private readonly world: Link<WorldCalls>,
  ) {}

  where(isWanted: (pass: Pass) => boolean): Seated[] {
    return [...this.seats.values()].filter(({ pass }) => isWanted(pass));
  }

  evict({ pass: { seatId } }: Seated, reason: LeaveReason): void {
    if (this.seats.delete(seatId)) this.world.tell('evict', { seatId, reason });
  }

  evictOverdue(): void {
    for (const seated of this.seats.values()) {
      const reason = timeIsUp(this.services, seated.pass);
      if (reason) this.evict(seated, reason);
    }
  }

  /** Reads take turns, so that an older answer never replaces a newer one. */
  async refresh(isWanted: (pass: Pass) => boolean = () => true): Promise<void> {
    const wanted = this.where(isWanted);
    if (wanted.length > 0) await this.reads.take(() => this.compare(wanted));
  }

  private async compare(wanted: Seated[]): Promise<void> {
    const { services } = this;
    const characterIds = wanted.map(({ pass }) => pass.characterId);
    const standings = await readStandings(services.db.client, characterIds);
    const profiles = await profilesOf(services, standings);
    for (const seated of wanted) {
      const { seatId, characterId } = seated.pass;
      const [standing, profile] = [standings.get(characterId), profiles.get(characterId)];
      if (!standing || !profile || standing.seatId !== seatId || objectionTo(services, seated.pass, standing)) {
        this.evict(seated, objectionTo(services, seated.pass, standing) ?? 'REPLACED');
        continue;
      }
      const known = JSON.stringify(profile);
      if (known !== seated.known) this.world.tell('changeProfile', { seatId, profile });
      seated.known = known;
    }
  }
}
