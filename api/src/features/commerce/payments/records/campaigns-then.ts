import type { Release } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { Campaign, ChangeSet, Restore } from '../../../../core/database';
import { segmentsOf } from '../../../players/segments';
import { placeIn, windowAt } from '../../../publishing/audiences';
import { Product } from '../product';

type Selling = Campaign & { changeSets: ChangeSet[] };

const isOpenAt = (campaign: Campaign, time: Date) => (windowAt(campaign, time)?.startsAt ?? Infinity) <= time;

/** One that waits for approval, was refused it or is held has reached nobody. */
const wasReady = ({ state, createdAt, requestedAt, approvedAt }: ChangeSet, time: Date) =>
  state !== 'HELD' && createdAt <= time && (!requestedAt || (approvedAt !== null && approvedAt <= time));

/** A campaign that was stopped in the middle of a window may be a mistake, so it covers no purchase made after that. */
function coversPurchase(campaign: Selling, seenAt: Date, boughtAt: Date): boolean {
  const isInTheWay = (stop: Date | null) => stop && stop <= boughtAt && (stop <= seenAt || isOpenAt(campaign, stop));
  return (
    isOpenAt(campaign, seenAt) &&
    ![campaign.pausedAt, campaign.endedAt].some(isInTheWay) &&
    campaign.changeSets.every((set) => wasReady(set, seenAt))
  );
}

/** From a restore until its release, no campaign is served. */
const wasOnHold = (restore: Restore | null, seenAt: Date, boughtAt: Date) =>
  restore !== null && restore.restoredAt <= boughtAt && seenAt < (restore.releasedAt ?? Infinity);

/**
 * Gives the function that finds what the player was served at a time: `command.release`, with the campaigns that
 * change products as they stood then. The player's segments are today's.
 */
export async function servedInThePast(command: Command, accountId: string, since: Date, boughtAt: Date) {
  const { tx, content, catalog, now, release } = command;
  const sellsProducts = { edits: { some: { collection: release.model.of(Product).storedAs } } };
  const campaigns = await tx.campaign.findMany({
    where: { OR: [{ endedAt: null }, { endedAt: { gt: since } }], changeSets: { some: sellsProducts } },
    include: { changeSets: { orderBy: { sequence: 'asc' } } },
    orderBy: { sequence: 'asc' },
  });
  const restore = campaigns.length > 0 ? await tx.restore.findFirst() : null;
  const named = campaigns.flatMap((each) => [each.segmentId, each.exceptSegmentId]).filter((id) => id !== null);
  const judging = { content: content.live, catalog, now };
  const [inside = []] = named.length > 0 ? await segmentsOf(tx, judging, named, [accountId]) : [];
  const memberships = new Map(named.map((id) => [id, inside.includes(id)]));

  function numberIn(campaign: Selling): number[] {
    const arms = campaign.changeSets.map(({ id, sequence }) => ({
      changeSetId: id,
      number: Number(sequence),
      changes: [],
    }));
    const place = placeIn({ campaign, arms }, accountId, memberships);
    return typeof place !== 'string' && place.overlay ? [place.overlay.number] : [];
  }

  const tested = content.overlays.ofTesters.get(accountId)?.number;
  const served = release.provenance.overlays.filter((number) => number !== tested);
  const selling = campaigns.flatMap(({ changeSets }) => changeSets.map(({ sequence }) => Number(sequence)));
  return async (seenAt: Date): Promise<Release> => {
    const running = wasOnHold(restore, seenAt, boughtAt) ? [] : campaigns;
    const then = running.filter((each) => coversPurchase(each, seenAt, boughtAt)).flatMap(numberIn);
    const others = served.filter((number) => !selling.includes(number));
    const overlays = [...new Set([...others, ...then, ...(tested ? [tested] : [])])];
    const isAsNow =
      overlays.length === release.overlays.length && release.overlays.every(({ number }) => overlays.includes(number));
    return isAsNow ? release : content.servedThen(tx, { releaseVersion: release.version, overlays });
  };
}

/** `command.release` under the latest campaign that had this product and was ready to be served. */
export async function lastSoldUnder(command: Command, hasProduct: (release: Release) => boolean) {
  const { tx, content, release, now } = command;
  const sets = await tx.changeSet.findMany({
    where: { campaignId: { not: null }, edits: { some: { collection: release.model.of(Product).storedAs } } },
    orderBy: { sequence: 'desc' },
  });
  for (const { sequence } of sets.filter((set) => wasReady(set, now))) {
    const overlays = [...new Set([...release.provenance.overlays, Number(sequence)])];
    const mix = await content.servedThen(tx, { releaseVersion: release.version, overlays });
    if (hasProduct(mix)) return mix;
  }
  return undefined;
}
