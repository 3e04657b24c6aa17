import { OTHER } from '../../../content';
import { maskPersonalText } from '../../../core/command';
import type { LedgerEntry, LedgerNote, Prisma } from '../../../core/database';
import { mapConnection } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { pageInDatabase, withinNumbers, withinTimes } from '../../../graphql/page-in-database';
import { nameSubject, overlaysOf, underOverlay } from '../../publishing/provenance';
import type { LedgerArgs, LedgerEntryView } from './admin-types';
import { offeredCauses } from './causes';
import type { NewEntry } from './ledger';
import { entriesMatching } from './search-ledger';

type Noted<Entry> = Entry & { note: Pick<LedgerNote, 'actorName' | 'reason'> | null };

export function toLedgerEntryView(
  context: Context,
  { note, ...entry }: Noted<LedgerEntry | NewEntry>,
): LedgerEntryView {
  const { release, catalog, actor, services } = context;
  const collection = release.model.find(catalog.causes[entry.cause]?.subjects ?? '');
  const mailTitle = async (id: string) =>
    (await services.db.client.mail.findUnique({ where: { id }, select: { title: true } }))?.title ?? id;
  const repairTitle = async (id: string) =>
    (await services.db.client.repair.findUnique({ where: { id }, select: { title: true } }))?.title ?? id;
  const giftName = async (id: string) =>
    (await services.db.client.giftCode.findUnique({ where: { id }, select: { name: true } }))?.name ?? id;
  const reason = note?.reason ?? null;
  return {
    ...entry,
    characterId: entry.characterId || null,
    subjectCollection: collection?.plural ?? null,
    subjectName: () => {
      if (entry.cause === 'REPAIR' && entry.subjectId) return repairTitle(entry.subjectId);
      if (entry.cause === 'GIFT_CODE' && entry.subjectId) return giftName(entry.subjectId);
      if (entry.cause === 'MAIL' && entry.subjectId) return mailTitle(entry.subjectId);
      return nameSubject(context, collection?.plural ?? '', entry.subjectId, entry);
    },
    overlays: () => overlaysOf(services, entry),
    actorName: note?.actorName ?? null,
    reason: reason === null || actor.permissions.has('personal.read') ? reason : maskPersonalText(reason),
  };
}

export async function listLedger(context: Context, args: LedgerArgs) {
  const { ledgerEntry } = context.services.db.client;
  const { accountId, filter } = args;
  const search = args.search?.trim();
  const cause: string | undefined = filter?.cause ?? undefined;
  const entries = await pageInDatabase<Noted<LedgerEntry>, Prisma.LedgerEntryWhereInput>(args, {
    where: {
      ...(search ? await entriesMatching(context, search) : {}),
      accountId: accountId ?? undefined,
      characterId: filter?.characterId ?? undefined,
      currencyId: filter?.currencyId ?? undefined,
      cause: cause === OTHER ? { notIn: offeredCauses(context.catalog) } : cause,
      amount: withinNumbers(filter?.amount, Number.MAX_SAFE_INTEGER),
      at: withinTimes(filter?.at),
      releaseVersion: withinNumbers(filter?.releaseVersion),
      overlays: await underOverlay(context.services.db.client, filter?.overlayId),
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => ledgerEntry.findMany({ ...seek, include: { note: true } }),
    count: (capped) => ledgerEntry.count(capped),
  });
  return mapConnection(entries, (entry) => toLedgerEntryView(context, entry));
}

export async function findLedgerEntry(context: Context, id: string): Promise<LedgerEntryView | null> {
  const entry = await context.services.db.client.ledgerEntry.findUnique({ where: { id }, include: { note: true } });
  return entry && toLedgerEntryView(context, entry);
}
