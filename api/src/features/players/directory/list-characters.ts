import { fold } from '../../../core/text';
import { withinNumbers } from '../../../graphql/page-in-database';
import { allOf, among, ifText, online, sql, whether, type Sql } from './conditions';
import type { Listing, Order } from './listing';
import { readPage, type Transact } from './read-page';
import { byFragment, byStartOfId } from './text-match';
import type { CharacterFilter, CharactersArgs, CharacterSortField } from './types';

const CHARACTERS = sql`"Character"`;

const ORDERS: Record<CharacterSortField, Order> = {
  createdAt: { key: sql`t."createdAt"`, kind: 'time', id: sql`t.id` },
  name: { key: sql`t."nameKey"`, kind: 'text', id: sql`t.id` },
  level: { key: sql`t.level`, kind: 'int', id: sql`t.id` },
};

function inPlay(now: Date): Sql {
  return sql`t."deletedAt" IS NULL AND EXISTS (
    SELECT FROM "Presence" p JOIN "Account" a ON a.id = p."accountId"
    WHERE a.id = t."accountId" AND ${online(now)} AND coalesce(a."selectedCharacterId", t.id) = t.id)`;
}

function passing(filter: CharacterFilter, now: Date): Sql {
  const levels = withinNumbers(filter.level);
  return allOf([
    among(filter.ids),
    whether(filter.deleted ?? (filter.ids ? null : false), sql`t."deletedAt" IS NOT NULL`),
    whether(filter.online, inPlay(now)),
    ifText(filter.accountId, (id) => sql`t."accountId" = ${id}`),
    ifText(filter.classId, (id) => sql`t."classId" = ${id}`),
    ifText(filter.genderId, (id) => sql`t."genderId" = ${id}`),
    levels && sql`t.level BETWEEN ${levels.gte} AND ${levels.lte}`,
  ]);
}

function listingOf({ search, filter, sortBy, descending }: CharactersArgs, now: Date): Listing {
  const key = fold(search?.trim() ?? '');
  return {
    from: sql`${CHARACTERS} t`,
    where: passing(filter ?? {}, now),
    order: ORDERS[sortBy ?? 'createdAt'],
    descending: descending ?? !sortBy,
    matches: key ? [byFragment(CHARACTERS, sql`t."nameKey"`, key), byStartOfId(CHARACTERS, key)] : [],
  };
}

export function listCharacters(transact: Transact, args: CharactersArgs, now: Date) {
  return readPage(transact, listingOf(args, now), args, (tx, ids) =>
    tx.character.findMany({ where: { id: { in: ids } } }),
  );
}
