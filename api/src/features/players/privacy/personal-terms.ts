import type { Account, Tx } from '../../../core/database';
import { fold } from '../../../core/text';
import { DEVICE } from '../accounts';

/** Present and former ones. A name that another player's character has too says nothing about this player. */
async function characterNames(reader: Tx, accountId: string): Promise<string[]> {
  const rows = await reader.sql<{ name: string | null }[]>`
    SELECT name FROM "Character" WHERE "accountId" = ${accountId}
    UNION SELECT details ->> 'name' FROM "AccountEvent" WHERE "accountId" = ${accountId} AND kind LIKE '%Character'
    UNION SELECT details #>> '{before,name}' FROM "AuditLog"
      WHERE "accountId" = ${accountId} AND "targetType" IN ('Character', 'Report')`;
  const names = rows.flatMap(({ name }) => name ?? []);
  const shared = await reader.character.groupBy({
    by: ['nameKey'],
    where: { nameKey: { in: names.map(fold) }, accountId: { not: accountId }, deletedAt: null },
  });
  return names.filter((name) => !shared.some(({ nameKey }) => nameKey === fold(name)));
}

/** Everything by which staff may have named this player in text about something else. */
export async function personalTerms(
  tx: Tx,
  { id: accountId, username, email, formerEmails }: Account,
): Promise<string[]> {
  const events = await tx.accountEvent.findMany({
    where: { accountId },
    distinct: 'address',
    select: { address: true },
  });
  const presence = await tx.presence.findUnique({ where: { accountId } });
  const identities = await tx.identity.findMany({ where: { accountId, provider: { not: DEVICE } } });
  const addresses = [presence?.address, ...events.map(({ address }) => address)].filter(
    (address) => address !== 'unknown',
  );
  const names = [username, ...(await characterNames(tx, accountId))];
  const terms = [...names, email, ...formerEmails, ...addresses, ...identities.map(({ subject }) => subject)];
  return [...new Set(terms.filter((term) => typeof term === 'string'))];
}
