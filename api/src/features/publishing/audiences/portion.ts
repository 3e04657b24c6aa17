import { mixKey, provenanceOf, type Overlay } from '../../../content';
import type { Enrolment } from '../../../core/database';
import type { LineUp, Memberships } from './line-up';

/** What a player is served under one line-up. */
export interface Portion {
  serial: number;
  memberships: Memberships;
  overlays: Overlay[];
  key: string;
  /** The experiments that they are in, and that are not known to count them. */
  uncounted: { campaignId: string; arm: number }[];
}

export const enrolmentsOf = (accountId: string, { uncounted }: Portion, at: Date): Enrolment[] =>
  uncounted.map((place) => ({ ...place, accountId, at }));

export function portionFor(lineUp: LineUp, accountId: string, memberships: Memberships): Portion {
  const placements = lineUp.placementsOf(accountId, memberships);
  const overlays = lineUp.overlaysOf(accountId, placements);
  // A tester gets their arm whatever their hash says, so they belong to no side.
  const tested = lineUp.open.ofTesters.get(accountId);
  const testedId = tested && lineUp.campaigns.find(({ arms }) => arms.includes(tested))?.campaign.id;
  const uncounted = placements.flatMap(({ campaign, arm }) =>
    campaign.metric && campaign.id !== testedId ? [{ campaignId: campaign.id, arm }] : [],
  );
  return {
    serial: lineUp.serial,
    memberships,
    overlays,
    key: mixKey(provenanceOf(lineUp.open.live.version, overlays)),
    uncounted,
  };
}

/** The last portion, if it still holds for a player who is inside these segments. */
export function portionAgain(lineUp: LineUp, accountId: string, inside: string[], last?: Portion): Portion {
  const { serial, segmentIds } = lineUp;
  if (last?.serial === serial && segmentIds.every((id) => last.memberships.get(id) === inside.includes(id)))
    return last;
  return portionFor(lineUp, accountId, new Map(segmentIds.map((id) => [id, inside.includes(id)])));
}
