import { Prisma, type Tx } from '../database';
import { isJsonObject } from '../json';
import { toStorable } from '../text';
import type { Outcome } from './types';

/** What a request's arguments say of the players that it is about. */
export interface Clues {
  /** Of records, from `id` and `characterId`. */
  ids: string[];
  /** As staff typed them, from `player`, `players` and `address`. */
  names: string[];
}

/** How a feature's records lead to players, so that the audit log finds an action under them. Each selects one column. */
export interface PlayerLinks {
  /** The accounts that the clues lead to. */
  playersOf?(clues: Clues): Prisma.Sql;
  /** The accounts that go by this whole name, for a search. */
  playersCalled?(name: string, seesPersonalData: boolean): Prisma.Sql;
  /** The ids of records that reached these accounts among many, such as a mail. */
  recordsOf?(accountIds: string[]): Prisma.Sql;
}

/** For a table with an `id` and an `accountId`. */
export const ownersIn =
  (table: Prisma.ModelName) =>
  ({ ids }: Clues): Prisma.Sql =>
    Prisma.sql`SELECT "accountId" FROM ${Prisma.raw(`"${table}"`)} WHERE id = ANY(${ids}::text[])`;

/** Anyone can make a request that is refused, so the look-up stays small. */
const MAX_NAMES = 1000;
const MAX_CLUE_LENGTH = 300;

function cluesIn(args: Record<string, unknown> = {}): Clues {
  const input = isJsonObject(args.input) ? args.input : {};
  const audience = isJsonObject(input.audience) ? input.audience : {};
  const texts = (...values: unknown[]) =>
    values
      .flat()
      .filter((value): value is string => typeof value === 'string' && value.length <= MAX_CLUE_LENGTH)
      .slice(0, MAX_NAMES)
      .map((text) => toStorable(text).trim());
  return {
    ids: texts(args.id, args.characterId),
    // A test mail goes to `player`, whatever its audience says.
    names: texts(args.player ?? [args.players, input.player, input.address, audience.players].flat()),
  };
}

export async function selectLinked(reader: Tx, selects: Prisma.Sql[]): Promise<string[]> {
  if (selects.length === 0) return [];
  const rows = await reader.sql<{ id: string }[]>`
    SELECT DISTINCT id FROM ((${Prisma.join(selects, ') UNION ALL (')})) linked(id) WHERE id IS NOT NULL`;
  return rows.map(({ id }) => id);
}

/** Whom a command concerns, when it has not said so itself or was refused before it could. */
export async function findConcerned(
  reader: Tx,
  links: PlayerLinks[],
  args: Record<string, unknown> | undefined,
  described: Outcome,
  hasSucceeded: boolean,
): Promise<Outcome> {
  if (described.accountId ?? described.accountIds) return {};
  const clues = cluesIn(args);
  if (clues.ids.length + clues.names.length === 0) return {};
  const accountIds = await selectLinked(
    reader,
    links.flatMap((link) => link.playersOf?.(clues) ?? []),
  );
  // What succeeded for a list of players, such as choosing testers, is about something else even when it names one.
  const isAboutOne = accountIds.length === 1 && clues.names.length <= (hasSucceeded ? 0 : 1);
  return isAboutOne ? { accountId: accountIds[0] } : { accountIds };
}
