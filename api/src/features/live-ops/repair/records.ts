import type { Provenance } from '../../../content';
import { Prisma, type Tx } from '../../../core/database';
import type { Reward } from '../../economy/rewards';
import { coinsOf, sumAmounts, type Amount } from './amounts';
import type { Plan } from './plan';
import { startOf, wasServedMistake } from './span';

/** A purchase, a chest's opening, a mail claim, a code's redemption or a ledger entry. Each is repaired at most once. */
export interface IncidentRecord extends Provenance {
  key: string;
  at: Date;
  accountId: string;
  characterId: string | null;
  quantity: number;
  /** Also when it was free. */
  price: Amount | null;
  gained: Amount[];
}

const OF_NO_RELEASE = Prisma.sql`0 AS "releaseVersion", '{}'::int[] AS overlays`;

function purchases(plan: Plan): Prisma.Sql {
  const { subjectId, currencyId, paidEach } = plan;
  return Prisma.sql`
    SELECT id AS key, sequence, at, "accountId", "characterId", quantity, "currencyId", -paid AS amount, goods,
      "refundedAt" IS NOT NULL AS "isRefunded", "releaseVersion", overlays
    FROM "Purchase" WHERE "mallPriceId" = ${subjectId} AND ${wasServedMistake(plan, 'mallPriceId')}
      ${paidEach === null ? Prisma.empty : Prisma.sql`AND paid = ${paidEach}::numeric * quantity`}
      ${currencyId ? Prisma.sql`AND "currencyId" = ${currencyId}` : Prisma.empty}`;
}

function openings(plan: Plan): Prisma.Sql {
  const { subjectId, currencyId } = plan;
  return Prisma.sql`
    SELECT id AS key, sequence, at, "accountId", "characterId", quantity, "currencyId", -paid AS amount, goods,
      false AS "isRefunded", "releaseVersion", overlays
    FROM "ChestOpening" WHERE "chestId" = ${subjectId} AND ${wasServedMistake(plan, 'chestId')}
      ${currencyId ? Prisma.sql`AND "currencyId" = ${currencyId}` : Prisma.empty}`;
}

const redemptions = ({ subjectId }: Plan) => Prisma.sql`
  SELECT r.id AS key, r.sequence, r.at, r."accountId", r."characterId", 1 AS quantity, NULL::text AS "currencyId",
    0::bigint AS amount, gift.reward AS goods, false AS "isRefunded", ${OF_NO_RELEASE}
  FROM "CodeRedemption" r JOIN "GiftCode" gift ON gift.id = r."giftCodeId" WHERE gift.id = ${subjectId}`;

/** The lines of a mail's attachments that its claim has paid. */
const paid = (list: keyof Reward) => Prisma.sql`(
  SELECT coalesce(jsonb_agg(line), '[]') FROM jsonb_array_elements(m.reward -> ${list}::text) line
  WHERE NOT coalesce(r.withheld -> ${list}::text, '[]') @> jsonb_build_array(line))`;

function claims({ subjectId }: Plan): Prisma.Sql {
  return Prisma.sql`
    SELECT m.id || '/' || r."accountId" AS key, m.sequence, r."claimedAt" AS at, r."accountId",
      (SELECT nullif(max("characterId"), '') FROM "LedgerEntry" WHERE "accountId" = r."accountId" AND "recordId" = m.id) AS "characterId",
      1 AS quantity, NULL::text AS "currencyId", 0::bigint AS amount, false AS "isRefunded", ${OF_NO_RELEASE},
      jsonb_build_object('currencies', ${paid('currencies')}, 'items', ${paid('items')}) AS goods
    FROM "MailReceipt" r JOIN "Mail" m ON m.id = r."mailId" WHERE m.id = ${subjectId}`;
}

/** The bound on time lets the index skip the older ledger. */
function entries(plan: Plan): Prisma.Sql {
  const { cause, subjectId, currencyId, paidEach } = plan;
  return Prisma.sql`
    SELECT id AS key, sequence, at, "accountId", nullif("characterId", '') AS "characterId", 1 AS quantity, "currencyId",
      amount, NULL::jsonb AS goods, false AS "isRefunded", "releaseVersion", overlays
    FROM "LedgerEntry" WHERE cause = ${cause} AND ${wasServedMistake(plan, 'subjectId')} AND at >= ${startOf(plan)}
      ${paidEach === null ? Prisma.empty : Prisma.sql`AND amount = ${paidEach}`}
      ${subjectId ? Prisma.sql`AND "subjectId" = ${subjectId}` : Prisma.empty}
      ${currencyId ? Prisma.sql`AND "currencyId" = ${currencyId}` : Prisma.empty}`;
}

/** The records that know their items too. */
const SOURCES: Partial<Record<string, (plan: Plan) => Prisma.Sql>> = {
  PURCHASE: purchases,
  CHEST: openings,
  MAIL: claims,
  GIFT_CODE: redemptions,
};

function allRecords(plan: Plan): Prisma.Sql {
  const source = SOURCES[plan.cause] ?? entries;
  return Prisma.sql`(${source(plan)}) record
    WHERE at <= ${plan.createdAt} AND "accountId" <> ALL(${plan.leftOutAccountIds ?? []}::text[])`;
}

/** Those that are not refunded, repaired or of an erased account. Conditions may be added with AND. */
export function openRecords(plan: Plan): Prisma.Sql {
  return Prisma.sql`${allRecords(plan)} AND NOT "isRefunded"
    AND NOT EXISTS (SELECT FROM "RepairedRecord" done WHERE done.key = record.key)
    AND NOT EXISTS (SELECT FROM "Account" a WHERE a.id = record."accountId" AND a."erasedAt" IS NOT NULL)`;
}

export async function affectedAccounts(reader: Tx, plan: Plan, after: string, limit: number): Promise<string[]> {
  const rows = await reader.sql<{ accountId: string }[]>`
    SELECT DISTINCT "accountId" FROM ${openRecords(plan)} AND "accountId" > ${after} ORDER BY 1 LIMIT ${limit}`;
  return rows.map(({ accountId }) => accountId);
}

type StoredRecord = Omit<IncidentRecord, 'price' | 'gained'> & {
  currencyId: string | null;
  amount: bigint;
  goods: Reward | null;
};

/** Oldest first. */
export async function readRecords(reader: Tx, plan: Plan, accountIds: string[]): Promise<IncidentRecord[]> {
  const rows = await reader.sql<StoredRecord[]>`
    SELECT key, at, "accountId", "characterId", quantity, "currencyId", amount, goods, "releaseVersion", overlays
    FROM ${openRecords(plan)} AND "accountId" = ANY(${accountIds}::text[]) ORDER BY sequence`;
  return rows.map(({ currencyId, amount, goods, ...record }) => ({
    ...record,
    price: currencyId !== null && amount <= 0 ? coinsOf(currencyId, Math.abs(Number(amount))) : null,
    gained: [
      ...(currencyId !== null && amount > 0 ? [coinsOf(currencyId, Number(amount))] : []),
      ...(goods?.currencies ?? []).map((line) => coinsOf(line.currencyId, line.amount)),
      ...(goods?.items ?? []).map(({ itemId, quantity }): Amount => ({ kind: 'ITEM', id: itemId, amount: quantity })),
    ],
  }));
}

export async function countRecords(reader: Tx, plan: Plan) {
  const [counts] = await reader.sql<{ playerCount: number; recordCount: number; total: number }[]>`
    SELECT count(DISTINCT "accountId")::int AS "playerCount", count(*)::int AS "recordCount",
      (SELECT count(*)::int FROM ${allRecords(plan)}) AS total
    FROM ${openRecords(plan)}`;
  const { playerCount = 0, recordCount = 0, total = 0 } = counts ?? {};
  return { playerCount, recordCount, settledCount: total - recordCount };
}

/** Those that would be selected, had no overlay given their players another value. */
export async function countOverridden(reader: Tx, plan: Plan): Promise<number> {
  if (plan.reach.overriding.length === 0) return 0;
  const [counted] = await reader.sql<{ count: number }[]>`
    SELECT (count(*) - (SELECT count(*) FROM ${allRecords(plan)}))::int AS count
    FROM ${allRecords({ ...plan, reach: { ...plan.reach, overriding: [] } })}`;
  return counted?.count ?? 0;
}

/** As many as a calendar has days. */
const MOST_PRICES = 100;

/** What one cost in the purchases, or what the entries paid, whichever amount the plan selects. */
export async function pricesPaid(reader: Tx, plan: Plan): Promise<{ each: number; recordCount: number }[]> {
  // A price that was wrong is low, and a reward high.
  const order = Prisma.raw(plan.cause === 'PURCHASE' ? 'ASC' : 'DESC');
  return reader.sql`
    SELECT (abs(amount) / quantity)::float8 AS each, count(*)::int AS "recordCount"
    FROM ${openRecords({ ...plan, paidEach: null })} GROUP BY 1 ORDER BY 1 ${order} LIMIT ${MOST_PRICES}`;
}

export async function totalRecords(reader: Tx, plan: Plan): Promise<Record<'gained' | 'paid', Amount[]>> {
  const sums = await reader.sql<Amount[]>`
    SELECT line.kind, line.id, sum(line.amount)::float8 AS amount
    FROM (SELECT "currencyId", amount, goods FROM ${openRecords(plan)}) r, LATERAL (
      SELECT 'CURRENCY', r."currencyId", r.amount
      UNION ALL SELECT 'CURRENCY', c ->> 'currencyId', (c ->> 'amount')::bigint FROM jsonb_array_elements(r.goods -> 'currencies') c
      UNION ALL SELECT 'ITEM', i ->> 'itemId', (i ->> 'quantity')::bigint FROM jsonb_array_elements(r.goods -> 'items') i
    ) line(kind, id, amount)
    WHERE line.amount <> 0 GROUP BY 1, 2, line.amount > 0`;
  const signed = (sign: number) => sumAmounts(sums.map((sum) => ({ ...sum, amount: Math.max(0, sign * sum.amount) })));
  return { gained: signed(1), paid: signed(-1) };
}
