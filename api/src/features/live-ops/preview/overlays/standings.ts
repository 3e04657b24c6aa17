import type { Overlay } from '../../../../content';
import type { Services } from '../../../../core/services';
import { isForEveryone, LineUp, placeIn, windowAt, type Placement } from '../../../publishing/audiences';
import { nameCampaign, nameOverlay, type ServedOverlay } from '../../../publishing/provenance';
import type { Membership } from './judge-segments';
import { openThen, type Candidate, type Stage } from './open-then';
import type { OverlayStanding } from './types';

export interface Visitor {
  accountId: string;
  /** A segment that is missing from the answer is one that the viewer may not learn of. */
  judge: (segmentIds: string[]) => Promise<ReadonlyMap<string, Membership>>;
}

export interface Laid extends Overlay {
  named: ServedOverlay;
}

function decide(
  candidate: Candidate,
  at: Date,
  accountId: string | undefined,
  memberships: ReadonlyMap<string, Membership>,
): Partial<OverlayStanding> & Pick<OverlayStanding, 'verdict'> & { placement?: Placement } {
  const { campaign, sets, obstacle } = candidate;
  if (obstacle === 'NOT_STARTED') return { verdict: obstacle, opensAt: windowAt(campaign, at)?.startsAt };
  if (obstacle) return { verdict: obstacle };
  if (!accountId && !isForEveryone(campaign)) return { verdict: 'SIGNED_OUT' };
  const { segmentId, exceptSegmentId } = campaign;
  if ([segmentId, exceptSegmentId].some((id) => id !== null && !memberships.has(id))) return { verdict: 'WITHHELD' };

  const inside = new Map([...memberships].map(([id, { isInside }]) => [id, isInside]));
  const placement = placeIn(candidate, accountId ?? '', inside);
  if (placement === 'BEYOND_PERCENT') return { verdict: placement };
  if (typeof placement === 'string') {
    const segment = memberships.get((placement === 'NOT_IN_SEGMENT' ? segmentId : exceptSegmentId) ?? '');
    return { verdict: placement, segmentName: segment?.name, conditions: segment?.deciding ?? [] };
  }
  const arm = sets[placement.arm - 1];
  return arm ? { verdict: 'SERVED', placement, overlay: nameOverlay(arm, campaign) } : { verdict: 'CONTROL' };
}

/** Every campaign and test with its verdict, and the overlays that are served, both from the bottom up. It counts nobody. */
export async function standingsOn(
  services: Services,
  stage: Stage,
  visitor?: Visitor,
): Promise<{ standings: OverlayStanding[]; laid: Laid[] }> {
  const accountId = visitor?.accountId;
  const { campaigns, tests } = await openThen(services, stage, accountId);
  const tested = tests.findLast(({ overlay }) => overlay)?.overlay;
  const lineUp = new LineUp(
    {
      ...services.content.overlays,
      campaigns: campaigns.filter(({ obstacle }) => !obstacle),
      ofTesters: new Map(accountId && tested ? [[accountId, tested]] : []),
    },
    stage.at,
  );
  const memberships =
    visitor && lineUp.segmentIds.length > 0 ? await visitor.judge(lineUp.segmentIds) : new Map<string, Membership>();

  const ofCampaigns = campaigns.map((each) => ({
    overlay: nameCampaign(each.campaign),
    conditions: [],
    ...decide(each, stage.at, accountId, memberships),
  }));
  const ofTests = tests.map(({ set, verdict }) => ({ overlay: nameOverlay(set, null), verdict, conditions: [] }));
  const names = new Map([
    ...tests.map(({ set }) => [set.id, nameOverlay(set, null)] as const),
    ...campaigns.flatMap(({ campaign, sets }) => sets.map((set) => [set.id, nameOverlay(set, campaign)] as const)),
  ]);
  const placements = ofCampaigns
    .flatMap(({ placement }) => placement ?? [])
    .filter(({ overlay }) => overlay?.number !== tested?.number);
  const laid = lineUp.overlaysOf(accountId ?? '', placements).flatMap((overlay) => {
    const named = names.get(overlay.changeSetId);
    return named ? [{ ...overlay, named }] : [];
  });
  return { standings: [...ofCampaigns, ...ofTests], laid };
}
