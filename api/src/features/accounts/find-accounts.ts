import type { Tx } from '../../core/database';
import { usernameKeyOf } from '../../core/usernames';
import { normaliseCode } from './recovery';

const supportCodeOf = (name: string) => normaliseCode(name.replace(/^#/, ''));

/** Takes each name as an id, else as a username, else as a support code. Blank names and repeats are passed over. */
export async function resolvePlayerNames(
  reader: Tx,
  typed: string[],
): Promise<{ accountIds: string[]; unknownNames: string[] }> {
  const names = [...new Set(typed.map((name) => name.trim()).filter(Boolean))];
  const found = await reader.$queryRaw<{ name: string; id: string | null }[]>`
    SELECT name, coalesce(
      (SELECT id FROM "Account" WHERE id = name AND "erasedAt" IS NULL),
      (SELECT id FROM "Account" WHERE "usernameKey" = key),
      (SELECT id FROM "Account" WHERE "supportCode" = code AND "erasedAt" IS NULL)
    ) AS id
    FROM unnest(${names}::text[], ${names.map(usernameKeyOf)}::text[], ${names.map(supportCodeOf)}::text[]) AS given(name, key, code)`;
  return {
    accountIds: [...new Set(found.flatMap(({ id }) => id ?? []))],
    unknownNames: found.filter(({ id }) => id === null).map(({ name }) => name),
  };
}
