import type { Command } from '../../../../core/command';
import type { Tx } from '../../../../core/database';
import { invalidField, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { lockAccounts, requirePlayers } from '../../accounts';
import { inLowerCase } from '../judging/read-condition';

export const TAG_LIMITS = { perPlayer: 100, playersAtOnce: 1000, suggested: 200 };
export const TAG_FORMAT = /^[\p{L}\p{M}\p{N}_.:-]{1,50}$/u;

/** More ids than this would not fit in an event. */
const NAMED_IN_EVENT = 200;

export async function tagsOf(reader: Tx, accountId: string): Promise<string[]> {
  const rows = await reader.playerTag.findMany({ where: { accountId }, orderBy: { tag: 'asc' } });
  return rows.map(({ tag }) => tag);
}

/** It steps through the index from one tag to the next, however many players have each. */
export async function tagsInUse(reader: Tx): Promise<string[]> {
  const rows = await reader.sql<{ tag: string }[]>`
    WITH RECURSIVE used(tag) AS (
      SELECT min(tag) FROM "PlayerTag"
      UNION ALL SELECT (SELECT min(tag) FROM "PlayerTag" WHERE tag > used.tag) FROM used WHERE tag IS NOT NULL)
    SELECT tag FROM used WHERE tag IS NOT NULL LIMIT ${TAG_LIMITS.suggested}`;
  return rows.map(({ tag }) => tag);
}

async function begin(command: Command, players: string[], typed: string) {
  const tag = inLowerCase(typed.trim());
  if (!TAG_FORMAT.test(tag)) throw invalidField('tag', say('tagFormat'));
  await lockAccounts(command.tx, await requirePlayers(command.tx, players));
  // Again, since one may have been erased while the locks were waited for.
  const accountIds = await requirePlayers(command.tx, players);
  const [accountId] = accountIds;
  command.describe(
    accountIds.length === 1 ? { targetType: 'Account', targetId: accountId, accountId } : { accountIds },
  );
  command.emit('traitsChanged', { accountIds: accountIds.length > NAMED_IN_EVENT ? 'everyone' : accountIds });
  return { tag, accountIds };
}

export async function tagPlayers(command: Command, players: string[], typed: string): Promise<number> {
  const { tx, now } = command;
  const { tag, accountIds } = await begin(command, players, typed);
  const max = TAG_LIMITS.perPlayer;
  const [full] = await tx.sql<{ id: string }[]>`
    SELECT "accountId" AS id FROM "PlayerTag" WHERE "accountId" = ANY(${accountIds}::text[]) AND tag <> ${tag}
    GROUP BY "accountId" HAVING count(*) >= ${max}::int`;
  if (full) throw new Refusal('NOT_ALLOWED', say('tooManyTags', { player: full.id, max }));
  const data = accountIds.map((accountId) => ({ accountId, tag, addedAt: now }));
  return (await tx.playerTag.createMany({ data, skipDuplicates: true })).count;
}

export async function untagPlayers(command: Command, players: string[], typed: string): Promise<number> {
  const { tag, accountIds } = await begin(command, players, typed);
  return (await command.tx.playerTag.deleteMany({ where: { tag, accountId: { in: accountIds } } })).count;
}
