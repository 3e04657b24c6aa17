import type { Actor } from '../../../core/actor';
import type { Tx } from '../../../core/database';
import { fold } from '../../../core/text';
import { toAccountView, type AccountState } from '../accounts';
import { byEmail, searchAccounts } from './account-search';
import { allOf, among, between, ifText, online, sql, whether, type Sql } from './conditions';
import type { Listing, Order } from './listing';
import { readPage, type Transact } from './read-page';
import type { AccountFilter, AccountsArgs, AccountSortField } from './types';

const ORDERS: Record<AccountSortField, Order> = {
  createdAt: { key: sql`t."createdAt"`, kind: 'time', id: sql`t.id` },
  lastSeenAt: { key: sql`p."lastSeenAt"`, kind: 'time', id: sql`p."accountId"` },
};

function inState(state: AccountState, now: Date): Sql {
  const banned = sql`t."bannedAt" IS NOT NULL AND (t."bannedUntil" IS NULL OR t."bannedUntil" > ${now})`;
  return {
    ACTIVE: sql`t."erasedAt" IS NULL AND NOT (${banned}) AND t."eraseAt" IS NULL`,
    BANNED: sql`t."erasedAt" IS NULL AND ${banned}`,
    ERASING: sql`t."erasedAt" IS NULL AND NOT (${banned}) AND t."eraseAt" IS NOT NULL`,
    ERASED: sql`t."erasedAt" IS NOT NULL`,
  }[state];
}

function inLocale(tag: string): Sql {
  const wanted = tag.toLowerCase().replaceAll('_', '-');
  const stored = sql`replace(lower(p.locale), '_', '-')`;
  return sql`split_part(${stored}, '-', 1) = split_part(${wanted}::text, '-', 1)
    AND starts_with(${stored} || '-', ${`${wanted}-`})`;
}

function passing(filter: AccountFilter, now: Date): Sql {
  return allOf([
    among(filter.ids),
    filter.state ? inState(filter.state, now) : undefined,
    whether(filter.online, online(now)),
    whether(filter.guest, sql`t."usernameKey" IS NULL`),
    between(sql`t."createdAt"`, filter.createdAt),
    between(sql`p."lastSeenAt"`, filter.lastSeenAt),
    ifText(filter.locale, inLocale),
    ifText(filter.platform, (platform) => sql`p.platform = ${platform.toLowerCase()}`),
    ifText(filter.clientVersion, (version) => sql`p."clientVersion" = ${version}`),
    ifText(filter.ipAddress, (address) => sql`p.address = ${address.toLowerCase()}`),
  ]);
}

function listingOf(args: AccountsArgs, actor: Actor, now: Date): Listing {
  const { sortBy, descending } = args;
  const filter = args.filter ?? {};
  const search = args.search?.trim() ?? '';
  const email = filter.email?.trim() ? byEmail(filter.email.trim()) : undefined;
  const notErased = sql`t."erasedAt" IS NULL`;
  const shown = search ? sql`${notErased} OR t.id = ${fold(search)}` : notErased;
  // PostgreSQL drops a left join that nothing reads, but can only start from the presence in an inner one.
  const join = sortBy === 'lastSeenAt' ? sql`JOIN` : sql`LEFT JOIN`;
  return {
    from: sql`"Account" t ${join} "Presence" p ON p."accountId" = t.id`,
    where: allOf([
      passing(filter, now),
      filter.state || filter.ids ? undefined : shown,
      search ? email?.test : undefined,
    ]),
    order: ORDERS[sortBy ?? 'createdAt'],
    descending: descending ?? !sortBy,
    ...(search ? searchAccounts(search, actor.permissions.has('personal.read')) : { matches: email ? [email] : [] }),
  };
}

export function listAccounts(transact: Transact, args: AccountsArgs, actor: Actor, now: Date) {
  return readPage(transact, listingOf(args, actor, now), args, async (tx, ids) => {
    const accounts = await tx.account.findMany({ where: { id: { in: ids } }, include: { presence: true } });
    return accounts.map((account) => toAccountView(account, now));
  });
}

/** Prisma merges the `findUnique` calls of one tick, so a page of accounts costs two queries. */
export async function characterNamesOf(reader: Tx, id: string): Promise<string[]> {
  const characters = await reader.account
    .findUnique({ where: { id } })
    .characters({ where: { deletedAt: null }, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }], select: { name: true } });
  return characters?.map(({ name }) => name) ?? [];
}
