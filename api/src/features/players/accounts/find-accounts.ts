import { Arg } from 'type-graphql';
import { Prisma, type Tx } from '../../../core/database';
import { invalidFields } from '../../../core/errors';
import { say } from '../../../core/messages';
import { usernameKeyOf } from '../../../core/usernames';
import { stack } from '../../../graphql/arguments';
import { Constraint, Help, Label } from '../../../graphql/directives/decorators';
import { normaliseCode } from './recovery';

const supportCodeOf = (name: string) => normaliseCode(name.replace(/^#/, ''));

/** Takes each name as an id, else as a username, else as a support code. Blank names and repeats are passed over. */
export async function resolvePlayerNames(
  reader: Tx,
  typed: string[],
): Promise<{ accountIds: string[]; unknownNames: string[] }> {
  const names = [...new Set(typed.map((name) => name.trim()).filter(Boolean))];
  const found = await reader.sql<{ name: string; id: string | null }[]>`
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

/** Selects every account that has one of these as its id, username or support code, or else as its email address. */
export function accountsNamed(names: string[], byEmail: boolean): Prisma.Sql {
  const keys = names.map(usernameKeyOf);
  return Prisma.sql`
    SELECT id FROM "Account" WHERE id = ANY(${names}::text[]) OR "usernameKey" = ANY(${keys}::text[])
      OR "supportCode" = ANY(${names.map(supportCodeOf)}::text[]) OR "emailKey" = ANY(${byEmail ? keys : []}::text[])`;
}

export function PlayersArg(maxItems: number) {
  return stack(
    Arg('players', () => [String]),
    Label('Players', '玩家'),
    Help('Usernames, support codes or account ids.', '用户名、客服码或账号 ID。'),
    Constraint({ minItems: 1, maxItems, minLength: 1, maxLength: 200 }),
  );
}

/** The account ids for a `PlayersArg`. Each name that matches nobody is refused at its place in the list. */
export async function requirePlayers(reader: Tx, players: string[]): Promise<string[]> {
  const { accountIds, unknownNames } = await resolvePlayerNames(reader, players);
  if (unknownNames.length === 0) return accountIds;
  throw invalidFields(
    unknownNames.map((name) => ({
      path: `players.${players.findIndex((typed) => typed.trim() === name)}`,
      message: say('matchesNoPlayer', { name }),
      rule: 'unknownPlayer',
      params: { id: name },
    })),
  );
}
