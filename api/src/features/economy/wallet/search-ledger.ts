import { titleOf } from '../../../content';
import { maskPersonalText } from '../../../core/command';
import type { Prisma } from '../../../core/database';
import { wordsIn } from '../../../core/json';
import { fold } from '../../../core/text';
import type { Context } from '../../../graphql/context';
import { containing } from '../../../graphql/page-in-database';
import { resolvePlayerNames } from '../../players/accounts';

/** A statement takes only so many values. */
const MOST_SUBJECTS = 10_000;

function subjectsNamed({ release, catalog }: Context, search: string): string[] {
  const plurals = new Set(Object.values(catalog.causes).map((cause) => cause?.subjects ?? ''));
  return [...plurals]
    .flatMap((plural) => release.model.find(plural) ?? [])
    .flatMap((collection) =>
      release
        .rows(collection.plural)
        .filter((row) => fold([titleOf(collection, row), ...wordsIn(row.localizedName)].join('\n')).includes(search)),
    )
    .slice(0, MOST_SUBJECTS)
    .map(({ id }) => id);
}

/** Notes that match only in a part that is masked for the caller, who could otherwise spell it out by searching. */
async function hiddenMatches({ actor, services }: Context, search: string): Promise<string[]> {
  if (actor.permissions.has('personal.read')) return [];
  const notes = await services.db.client.sql<{ id: string; reason: string }[]>`
    SELECT id, reason FROM "LedgerNote" WHERE strpos(lower(reason), lower(${search})) > 0 AND reason ~ '@|[0-9][.][0-9]|:.*:'`;
  return notes.filter(({ reason }) => !fold(maskPersonalText(reason)).includes(fold(search))).map(({ id }) => id);
}

/** By a player's name or an id. Failing a player, also by the name of what it was for, or by a reason. */
export async function entriesMatching(context: Context, search: string): Promise<Prisma.LedgerEntryWhereInput> {
  const [accountId] = (await resolvePlayerNames(context.services.db.client, [search])).accountIds;
  const byId = [{ accountId: accountId ?? search }, { subjectId: search }, { id: search }];
  if (accountId) return { OR: byId };
  const note = { reason: containing(search), id: { notIn: await hiddenMatches(context, search) } };
  return { OR: [...byId, { subjectId: { in: subjectsNamed(context, fold(search)) } }, { note }] };
}
