import { fold } from '../../../core/text';
import { normaliseCode } from '../accounts';
import { anyOf, sql } from './conditions';
import type { Listing } from './listing';
import { byCondition, byFragment, byStartOfId, contains, containsByIndex, type TextMatch } from './text-match';

const ACCOUNTS = sql`"Account"`;
/** At least the four characters that are indexed. */
const START_OF_CODE = /^[0-9A-Z]{4,8}$/;
/** Written so that no index on living characters can be chosen in place of the one that narrows them down. */
const LIVING = sql`num_nulls(c."deletedAt") = 1`;

export const byEmail = (text: string): TextMatch => byFragment(ACCOUNTS, sql`t."emailKey"`, fold(text));

/** `OFFSET 0` keeps the test to one account's characters, where the planner might read them all. */
function byCharacterName(fragment: string): TextMatch {
  const name = sql`c."nameKey"`;
  return {
    test: sql`EXISTS (SELECT FROM "Character" c
      WHERE c."accountId" = t.id AND ${LIVING} AND ${contains(name, fragment)} OFFSET 0)`,
    candidates: sql`SELECT "accountId" FROM "Character" c WHERE ${LIVING} AND ${containsByIndex(name, fragment)}`,
  };
}

function byStartOfCode(code: string): TextMatch {
  const test = sql`left(t."supportCode", 4) = left(${code}::text, 4) AND starts_with(t."supportCode", ${code})`;
  return byCondition(ACCOUNTS, test);
}

/** A provider's whole id for the player, in its own case. The condition on devices is that of the index. */
function byIdentity(subject: string): TextMatch {
  const candidates = sql`SELECT "accountId" FROM "Identity" WHERE subject = ${subject} AND provider <> 'device'`;
  return { test: sql`t.id = ANY(ARRAY(${candidates}))`, candidates };
}

export function searchAccounts(text: string, seesPersonalData: boolean): Pick<Listing, 'matches' | 'exact'> {
  const key = fold(text);
  const code = normaliseCode(text).replace(/^#/, '');
  return {
    matches: [
      byFragment(ACCOUNTS, sql`t."usernameKey"`, key),
      byStartOfId(ACCOUNTS, key),
      ...(START_OF_CODE.test(code) ? [byStartOfCode(code)] : []),
      ...(seesPersonalData ? [byEmail(text), byIdentity(text)] : []),
      byCharacterName(key),
    ],
    exact: anyOf([
      sql`t.id = ${key}`,
      sql`t."usernameKey" = ${key}`,
      sql`t."supportCode" = ${code}`,
      ...(seesPersonalData ? [sql`t."emailKey" = ${key}`, byIdentity(text).test] : []),
    ]),
  };
}
