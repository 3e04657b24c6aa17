import { isDeepStrictEqual } from 'node:util';
import { searchTextOf } from '../../../core/command';
import { Prisma, type AuditLog, type Tx } from '../../../core/database';
import { isJsonObject, mapText, toJson, type Json, type JsonObject } from '../../../core/json';
import { fold } from '../../../core/text';
import type { Mentions } from '../../../hooks/feature';
import { ERASED } from './mentions';

/** Says whether the entry changed. What it is searched by follows from its details. */
async function rewrite(tx: Tx, entry: AuditLog, scrub: (value: Json) => Json, targetId = entry.targetId) {
  const stored = [toJson(entry.details), toJson(entry.personalDetails)];
  const [details = null, personalDetails = null] = stored.map(scrub);
  if (isDeepStrictEqual([details, personalDetails], stored) && targetId === entry.targetId) return false;
  await tx.auditLog.update({
    where: { id: entry.id },
    data: {
      targetId,
      details: details ?? undefined,
      personalDetails: personalDetails ?? undefined,
      searchText: searchTextOf([entry.actorName, entry.action, targetId, details]),
      personalText: searchTextOf([entry.address, personalDetails]) || null,
    },
  });
  return true;
}

/** Staff search by a part of a name or an address, which is no whole mention. */
export async function scrubSearches(tx: Tx, accountId: string, terms: string[]): Promise<void> {
  const keys = terms.map(fold);
  for (const entry of await tx.auditLog.findMany({
    where: { action: { in: ['exportAccounts', 'exportCharacters'] } },
  })) {
    const isTheirs = (text: string) =>
      text.trim() !== '' &&
      (entry.accountIds.includes(accountId) || keys.some((key) => key.includes(fold(text.trim()))));
    const scrub = (value: Json): Json => {
      if (!isJsonObject(value)) return value;
      const parts = Object.entries(value).map(([name, part]) => {
        const isSearch = ['search', 'email', 'ipAddress'].includes(name) && typeof part === 'string';
        return [name, isSearch && isTheirs(part) ? ERASED : scrub(part)] as const;
      });
      return Object.fromEntries(parts);
    };
    await rewrite(tx, entry, scrub);
  }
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
export async function scrubAuditLog(tx: Tx, accountId: string, mentions: Mentions, strictly: Mentions): Promise<void> {
  await tx.exec`
    UPDATE "AuditLog" SET details = '{}', "personalDetails" = NULL, "personalText" = address,
      "searchText" = lower(concat_ws(E'\n', "actorName", action, "targetId"))
    WHERE "accountId" = ${accountId}`;

  // An entry's personal text starts with the address of the member of staff, which may be the player's as well.
  const entries = await tx.auditLog.findMany({
    where: {
      OR: [mentions.in('searchText'), { personalDetails: { not: Prisma.DbNull }, ...mentions.in('personalText') }],
    },
  });
  const others: string[] = [];
  for (const entry of entries) {
    // A reason may name anyone. The rest of an entry about no person, such as a row of content, seldom does.
    const isAboutPlayers = entry.accountId !== null || entry.accountIds.length > 0 || entry.outcome !== 'SUCCEEDED';
    const remove = isAboutPlayers || entry.personalDetails !== null ? mentions.remove : mentions.removeEvident;
    const isListed = (text: string) => entry.accountIds.includes(accountId) && strictly.remove(text.trim()) === ERASED;
    const scrub = (value: Json) => {
      const reason = isJsonObject(value) && value.reason;
      return mapText(value, (text) =>
        isListed(text) ? ERASED : text === reason ? mentions.remove(text) : remove(text),
      );
    };
    const hasChanged = await rewrite(tx, entry, scrub, entry.targetId && remove(entry.targetId));
    if (hasChanged && entry.accountId) others.push(entry.accountId);
  }
  await scrubConcerned(tx, others, mentions);
}

/** What staff wrote about other players may name this one. */
export async function scrubNotes(tx: Tx, mentions: Mentions): Promise<void> {
  for (const { id, text } of await tx.staffNote.findMany({ where: mentions.in('text') })) {
    await tx.staffNote.update({ where: { id }, data: { text: mentions.remove(text) } });
  }
}

/** What is kept to answer a repeated request holds the text that staff wrote, such as an announcement's. */
export async function scrubResults(tx: Tx, mentions: Mentions): Promise<void> {
  const records = await tx.sql<{ actorId: string; requestId: string; result: JsonObject }[]>`
    SELECT "actorId", "requestId", result FROM "IdempotencyRecord"
    WHERE "accountId" IS NULL AND ${mentions.within(Prisma.sql`result`)}`;
  for (const { result, ...where } of records) {
    const scrubbed = mapText(result, mentions.remove) ?? {};
    if (!isDeepStrictEqual(scrubbed, result))
      await tx.idempotencyRecord.updateMany({ where, data: { result: scrubbed } });
  }
}
