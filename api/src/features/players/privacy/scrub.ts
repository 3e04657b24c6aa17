import { Prisma, type Tx } from '../../../core/database';
import { mapText, toJson } from '../../../core/json';
import { escapeLike, fold } from '../../../core/text';
import type { Mentions } from '../../../hooks/feature';

export const ERASED = '[erased]';

/** A term counts only as a whole word, or "ann" would be cut out of "banned". Scripts without spaces have no such edge. */
export function mentionsOf(terms: string[]): Mentions {
  const spellings = terms.flatMap((term) => [term, fold(term)]).toSorted((a, b) => b.length - a.length);
  const alternatives = spellings.map((term) => term.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(?<![a-z0-9])(?:${alternatives.join('|')})(?![a-z0-9])`, 'giu');
  return {
    in: (column) => ({
      OR: [...new Set(spellings)].map((term) => ({ [column]: { contains: escapeLike(term), mode: 'insensitive' } })),
    }),
    remove: (text) => (terms.length > 0 ? text.replace(pattern, ERASED) : text),
  };
}

/** Reasons and results that were stored with an audited action on another player. */
async function scrubConcerned(tx: Tx, accountIds: string[], mentions: Mentions): Promise<void> {
  await tx.idempotencyRecord.updateMany({ where: { accountId: { in: accountIds } }, data: { result: Prisma.DbNull } });
  for (const { id, banReason, lastRevocation } of await tx.account.findMany({ where: { id: { in: accountIds } } })) {
    await tx.account.update({
      where: { id },
      data: {
        banReason: banReason && mentions.remove(banReason),
        lastRevocation: mapText(toJson(lastRevocation), mentions.remove) ?? undefined,
      },
    });
  }
}

/** Entries about the player keep who did what and when, and lose the rest. Other entries lose only the mentions. */
export async function scrubAuditLog(tx: Tx, accountId: string, mentions: Mentions): Promise<void> {
  await tx.$executeRaw`
    UPDATE "AuditLog" SET details = '{}', "personalDetails" = NULL, "personalText" = address,
      "searchText" = lower(concat_ws(E'\n', "actorName", action, "targetId"))
    WHERE "accountId" = ${accountId}`;

  // An entry's personal text starts with the address of the member of staff, which may be the player's as well.
  const entries = await tx.auditLog.findMany({
    where: {
      OR: [mentions.in('searchText'), { personalDetails: { not: Prisma.DbNull }, ...mentions.in('personalText') }],
    },
  });
  const mentioning = entries.filter(({ searchText, personalText }) =>
    [searchText, personalText ?? ''].some((text) => mentions.remove(text) !== text),
  );
  for (const { id, details, searchText, personalDetails, personalText, targetId } of mentioning) {
    const scrub = (value: unknown) => mapText(toJson(value), mentions.remove) ?? undefined;
    await tx.auditLog.update({
      where: { id },
      data: {
        details: scrub(details),
        personalDetails: scrub(personalDetails),
        searchText: mentions.remove(searchText),
        personalText: personalText && mentions.remove(personalText),
        targetId: targetId && mentions.remove(targetId),
      },
    });
  }
  await scrubConcerned(
    tx,
    mentioning.flatMap((entry) => entry.accountId ?? []),
    mentions,
  );
}

/** What staff wrote about other players may name this one. */
export async function scrubNotes(tx: Tx, mentions: Mentions): Promise<void> {
  for (const { id, text } of await tx.staffNote.findMany({ where: mentions.in('text') })) {
    await tx.staffNote.update({ where: { id }, data: { text: mentions.remove(text) } });
  }
}
