import { applyEdits, type Overlay, type ReadyCampaign, type Release } from '../../../../content';
import type { Campaign, ChangeSet } from '../../../../core/database';
import type { Services } from '../../../../core/services';
import { windowAt } from '../../../publishing/audiences';
import type { Verdict } from './types';

/** Content before any overlay, at a time. */
export interface Stage {
  base: Release;
  at: Date;
  isPast: boolean;
  /** The change sets that `base` holds as if they were published. */
  changeSets: ChangeSet[];
}

/** `obstacle` keeps it from everyone. */
export interface Candidate extends ReadyCampaign {
  sets: ChangeSet[];
  obstacle?: Verdict;
}

const hadHappened = (time: Date | null, by: Date | null) => time !== null && (by === null || time <= by);

/** Undefined if it would be held on this content, by the checks that follow a release. */
async function fit({ db, content }: Services, { base }: Stage, set: ChangeSet): Promise<Overlay | undefined> {
  if (base === content.overlays.live && !set.closedAt) return content.overlays.all.get(set.id);
  const { changes, conflicts } = applyEdits(base, await content.frozenEdits(db.client, set.id));
  if (conflicts.length > 0 || (await content.review(db.client, base, changes)).errors.length > 0) return undefined;
  return { number: Number(set.sequence), changeSetId: set.id, changes };
}

const isIn = ({ changeSets }: Stage, set: ChangeSet) => changeSets.some(({ id }) => id === set.id);

/** `past` is null for now and later, when everything that is stored has happened. */
function obstacleTo(campaign: Campaign, sets: ChangeSet[], stage: Stage, past: Date | null): Verdict | undefined {
  if (sets.some((set) => isIn(stage, set))) return 'PUBLISHED';
  if (!past && sets.some(({ state }) => state === 'HELD')) return 'HELD';
  if (sets.some(({ requestedAt, approvedAt }) => hadHappened(requestedAt, past) && !hadHappened(approvedAt, past)))
    return 'AWAITING_APPROVAL';
  if (hadHappened(campaign.pausedAt, past)) return 'PAUSED';
  const window = windowAt(campaign, stage.at);
  if (!window) return 'OVER';
  return window.startsAt > stage.at ? 'NOT_STARTED' : undefined;
}

/** The campaigns, from the bottom up, and the tests that had begun by then and not been closed. */
export async function openThen(services: Services, stage: Stage, accountId?: string) {
  const past = stage.isPast ? stage.at : null;
  const open = await services.db.client.changeSet.findMany({
    where: {
      wasOverlay: true,
      ...(past
        ? { createdAt: { lte: past }, OR: [{ closedAt: null }, { closedAt: { gt: past } }] }
        : { closedAt: null }),
    },
    include: { campaign: true },
    orderBy: [{ campaign: { sequence: 'asc' } }, { sequence: 'asc' }],
  });

  const campaigns: Candidate[] = [];
  for (const campaign of new Map(open.map((set) => [set.campaignId, set.campaign])).values()) {
    if (!campaign || hadHappened(campaign.endedAt, past)) continue;
    const sets = open.filter(({ campaignId }) => campaignId === campaign.id);
    // As after a restore, the store may keep back one that has nothing against it.
    const isKeptBack = !past && !services.content.overlays.campaigns.some((ready) => ready.campaign.id === campaign.id);
    const obstacle = obstacleTo(campaign, sets, stage, past) ?? (isKeptBack ? 'HELD' : undefined);
    const arms: Overlay[] = [];
    for (const set of obstacle ? [] : sets) arms.push(...[(await fit(services, stage, set)) ?? []].flat());
    campaigns.push({ campaign, sets, arms, obstacle: obstacle ?? (arms.length < sets.length ? 'HELD' : undefined) });
  }

  const tests: { set: ChangeSet; verdict: Verdict; overlay?: Overlay }[] = [];
  for (const set of open.filter(({ testerIds }) => testerIds.length > 0)) {
    if (isIn(stage, set)) tests.push({ set, verdict: 'PUBLISHED' });
    else if (!accountId || !set.testerIds.includes(accountId)) tests.push({ set, verdict: 'NOT_A_TESTER' });
    else {
      const overlay = await fit(services, stage, set);
      tests.push({ set, overlay, verdict: overlay ? 'SERVED' : 'HELD' });
    }
  }
  return { campaigns, tests };
}
