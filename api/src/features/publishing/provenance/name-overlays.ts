import { readTogether, type Campaign, type ChangeSet, type Prisma, type Tx } from '../../../core/database';
import type { Services } from '../../../core/services';
import type { Connection } from '../../../graphql/connection';
import { containing } from '../../../graphql/page-in-database';
import { pageInMemory } from '../../../graphql/page-in-memory';
import type { ServedOverlay, ServedOverlayListArgs } from './types';

type CampaignNames = Pick<Campaign, 'id' | 'name' | 'metric'>;

export function nameCampaign({ id, name, metric }: CampaignNames): Readonly<ServedOverlay> {
  return { id, name, campaignId: id, kind: metric === null ? 'CAMPAIGN' : 'EXPERIMENT' };
}

export function nameOverlay(
  { id, note, armName }: Pick<ChangeSet, 'id' | 'note' | 'armName'>,
  campaign: CampaignNames | null,
): Readonly<ServedOverlay> {
  if (!campaign) return { id, name: note, kind: 'TEST', campaignId: null };
  const whole = nameCampaign(campaign);
  return whole.kind === 'CAMPAIGN' ? whole : { ...whole, id, name: `${whole.name} · ${armName ?? note}` };
}

const readSets = (reader: Tx, where: Prisma.ChangeSetWhereInput) =>
  reader.changeSet.findMany({
    where: { wasOverlay: true, ...where },
    select: {
      ...({ id: true, sequence: true, note: true, armName: true, createdAt: true, closedAt: true } as const),
      campaign: { select: { id: true, name: true, metric: true } },
    },
    orderBy: { sequence: 'asc' },
  });

export type OverlaySet = Awaited<ReturnType<typeof readSets>>[number];

/** The change sets that an `overlayId` stands for. */
export const setsOfOverlay = (reader: Tx, id: string): Promise<OverlaySet[]> =>
  readSets(reader, { OR: [{ id }, { campaignId: id }] });

const byNumber = readTogether(async ({ db }: Services, numbers) => {
  const sets = await readSets(db.client, { sequence: { in: [...new Set(numbers)].map(Number) } });
  return sets.map((set) => ({ id: String(set.sequence), named: nameOverlay(set, set.campaign) }));
});

/** The records of a page share one read. A result that an earlier release stored for its `requestId` has no list. */
export async function overlaysOf(services: Services, { overlays = [] }: { overlays?: number[] }) {
  const found = await Promise.all(overlays.map((number) => byNumber(services, String(number))));
  return found.flatMap((each): ServedOverlay[] => (each ? [each.named] : []));
}

/** The condition for records that were made under it. */
export async function underOverlay(reader: Tx, id?: string | null): Promise<{ hasSome: number[] } | undefined> {
  if (typeof id !== 'string') return undefined;
  return { hasSome: (await setsOfOverlay(reader, id)).map(({ sequence }) => Number(sequence)) };
}

/** An experiment is listed whole, and arm by arm. */
export async function listOverlays(reader: Tx, args: ServedOverlayListArgs): Promise<Connection<ServedOverlay>> {
  const [text, ids] = [containing(args.search), args.filter?.ids];
  const sets = await readSets(reader, {
    AND: [
      text ? { OR: [{ note: text }, { armName: text }, { campaign: { name: text } }] } : {},
      ids ? { OR: [{ id: { in: ids } }, { campaignId: { in: ids } }] } : {},
    ],
  });
  const listed = new Map<string, ServedOverlay & { place: number }>();
  for (const set of sets) {
    const [own, place] = [nameOverlay(set, set.campaign), Number(set.sequence)];
    listed.set(own.id, { ...own, place });
    if (ids?.includes(set.id)) listed.set(set.id, { ...own, id: set.id, place });
    if (set.campaign) listed.set(set.campaign.id, { ...nameCampaign(set.campaign), place: place + 0.5 });
  }
  const wanted = [...listed.values()].filter(({ id }) => !ids || ids.includes(id));
  return pageInMemory(wanted, args, ({ place }) => [place], true);
}
