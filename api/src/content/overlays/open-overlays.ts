import type { Campaign, ChangeSetState } from '../../core/database';
import type { Release } from '../state/release';
import type { Overlay } from './overlay';

/** What is stored of an open change set that has testers or a campaign. */
export interface OverlayPointer {
  id: string;
  number: number;
  state: ChangeSetState;
  fitsLive: boolean;
  testerIds: string[];
  campaignId: string | null;
}

/** A campaign that is served whenever its window is open. */
export interface ReadyCampaign {
  campaign: Campaign;
  /** One, unless it is an experiment. The control is not among them. */
  arms: Overlay[];
}

/** The live release with all that may lie on it. It is replaced whole, so its parts always belong together. */
export interface OpenOverlays {
  live: Release;
  /** From the bottom up. */
  campaigns: ReadyCampaign[];
  /** By account id. A tester's lies on top of all campaigns. */
  ofTesters: ReadonlyMap<string, Overlay>;
  /** By change set. */
  all: ReadonlyMap<string, Overlay>;
  /** Equal for two that are alike. */
  stamp: string;
}

/** An experiment with an arm that is held, or that waits for approval, is served to nobody. */
export function arrange(
  live: Release,
  pointers: OverlayPointer[],
  campaigns: Campaign[],
  all: ReadonlyMap<string, Overlay>,
): OpenOverlays {
  const ready = campaigns.flatMap((campaign) => {
    const sets = pointers.filter(({ campaignId }) => campaignId === campaign.id);
    const arms = sets.flatMap(({ id, state }) => (state === 'IN_CAMPAIGN' && all.get(id)) || []);
    return arms.length > 0 && arms.length === sets.length && !campaign.pausedAt ? [{ campaign, arms }] : [];
  });
  const ofTesters = new Map<string, Overlay>();
  for (const { id, testerIds } of pointers) {
    const overlay = all.get(id);
    if (overlay) for (const accountId of testerIds) ofTesters.set(accountId, overlay);
  }
  const stamp = JSON.stringify([live.version, pointers, campaigns.map((each) => ({ ...each, sequence: null }))]);
  return { live, campaigns: ready, ofTesters, all, stamp };
}
