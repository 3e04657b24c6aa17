import { hash } from 'node:crypto';
import type { OpenOverlays, Overlay, ReadyCampaign } from '../../../content';
import type { Campaign } from '../../../core/database';
import { windowAt } from './windows';

/** Whether a player is in each segment. One that is missing keeps them out of every campaign that names it. */
export type Memberships = ReadonlyMap<string, boolean>;

/** A player's place in a campaign. Arm 0 is an experiment's control, which has no overlay. */
export interface Placement {
  campaign: Campaign;
  arm: number;
  overlay?: Overlay;
}

export type Exclusion = 'NOT_IN_SEGMENT' | 'IN_EXCEPTED_SEGMENT' | 'BEYOND_PERCENT';

/** Two independent numbers from 0 up to 1, which never change for a player. */
function lotsOf({ salt }: Campaign, accountId: string): { share: number; arm: number } {
  const digest = hash('sha256', `${salt} ${accountId}`, 'buffer');
  return { share: digest.readUInt32BE(0) / 2 ** 32, arm: digest.readUInt32BE(4) / 2 ** 32 };
}

export const segmentIdsOf = (campaign: Pick<Campaign, 'segmentId' | 'exceptSegmentId'>): string[] =>
  [campaign.segmentId, campaign.exceptSegmentId].filter((id) => id !== null);

export const isForEveryone = ({ segmentId, exceptSegmentId, percent, metric }: Campaign): boolean =>
  segmentId === null && exceptSegmentId === null && percent === 100 && metric === null;

/** A higher percentage keeps everyone whom a lower one had, and in the same arm. */
export function placeIn(
  { campaign, arms }: ReadyCampaign,
  accountId: string,
  memberships: Memberships,
): Placement | Exclusion {
  const { segmentId, exceptSegmentId, percent, metric } = campaign;
  if (segmentId !== null && memberships.get(segmentId) !== true) return 'NOT_IN_SEGMENT';
  if (exceptSegmentId !== null && memberships.get(exceptSegmentId) !== false) return 'IN_EXCEPTED_SEGMENT';
  if (percent === 100 && metric === null) return { campaign, arm: 1, overlay: arms[0] };
  const lots = lotsOf(campaign, accountId);
  if (lots.share * 100 >= percent) return 'BEYOND_PERCENT';
  const arm = metric === null ? 1 : Math.floor(lots.arm * (arms.length + 1));
  return { campaign, arm, overlay: arms[arm - 1] };
}

let made = 0;

/** The campaigns whose windows are open, for as long as none opens or closes. */
export class LineUp {
  readonly serial = ++made;
  readonly campaigns: ReadyCampaign[] = [];
  readonly segmentIds: string[];
  readonly experimentIds: string[];
  readonly forEveryone: Overlay[];
  /** Some campaign leaves somebody out. */
  private readonly isSelective: boolean;
  private readonly from: number;
  private until = Infinity;

  constructor(
    readonly open: OpenOverlays,
    time: Date,
  ) {
    this.from = time.getTime();
    for (const ready of open.campaigns) {
      const window = windowAt(ready.campaign, time);
      const isOpen = window !== undefined && window.startsAt <= time;
      if (isOpen) this.campaigns.push(ready);
      this.until = Math.min(this.until, (isOpen ? window.endsAt : window?.startsAt)?.getTime() ?? Infinity);
    }
    const campaigns = this.campaigns.map(({ campaign }) => campaign);
    this.segmentIds = [...new Set(campaigns.flatMap(segmentIdsOf))].sort();
    this.experimentIds = campaigns.filter(({ metric }) => metric !== null).map(({ id }) => id);
    this.forEveryone = this.campaigns.flatMap(({ campaign, arms }) => (isForEveryone(campaign) ? arms : []));
    this.isSelective = !campaigns.every(isForEveryone);
  }

  holdsAt(time: Date): boolean {
    return this.from <= time.getTime() && time.getTime() < this.until;
  }

  mayDiffer(accountId: string): boolean {
    return this.isSelective || this.open.ofTesters.has(accountId);
  }

  placementsOf(accountId: string, memberships: Memberships): Placement[] {
    return this.campaigns
      .map((each) => placeIn(each, accountId, memberships))
      .filter((each) => typeof each !== 'string');
  }

  /** From the bottom up. */
  overlaysOf(accountId: string, placements: Placement[]): Overlay[] {
    const tested = this.open.ofTesters.get(accountId);
    const overlays = placements.flatMap(({ overlay }) => (overlay && overlay !== tested ? [overlay] : []));
    return tested ? [...overlays, tested] : overlays;
  }
}
