import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { DEFAULT_PAGE_SIZE, type Connection, type PageArgs } from '../../../graphql/connection';
import { decodeCursor, encodeCursor } from '../../../graphql/cursor';
import { toColumnValue } from '../../../graphql/page-in-database';
import { stateOfGiftCode } from '../../engagement/gift-codes';
import { windowAt } from '../../publishing/audiences';
import { sumEffects } from './amounts';
import { choosesAmount, type Plan, type Planner } from './plan';
import type { Forecast, RepairPreview } from './preview-types';
import { affectedAccounts, countOverridden, countRecords, pricesPaid, totalRecords } from './records';
import { settlementsOf, type Settlement } from './settle';

/** One request looks at no more players' holdings than this. */
export const MOST_FORECAST = 20_000;
const BATCH = 500;

async function* inBatches(planner: Planner, plan: Plan, accountIds: string[]): AsyncGenerator<Settlement[]> {
  for (let start = 0; start < accountIds.length; start += BATCH) {
    if (start > 0) await yieldToEventLoop();
    yield settlementsOf(planner, plan, accountIds.slice(start, start + BATCH));
  }
}

export async function forecastOf(planner: Planner, plan: Plan): Promise<Forecast> {
  const accountIds = await affectedAccounts(planner.tx, plan, '', MOST_FORECAST + 1);
  let effect = sumEffects([]);
  const counts = { changedCount: 0, shortCount: 0, largest: 0 };
  for await (const batch of inBatches(planner, plan, accountIds.slice(0, MOST_FORECAST))) {
    effect = sumEffects([effect, ...batch]);
    for (const { recordKeys, taken, given, shortfall } of batch) {
      if (recordKeys.length > 0) counts.changedCount++;
      if (shortfall.length > 0) counts.shortCount++;
      counts.largest = Math.max(counts.largest, ...[...taken, ...given].map(({ amount }) => amount));
    }
  }
  return { ...effect, ...counts, coversOnly: accountIds.length > MOST_FORECAST ? MOST_FORECAST : null };
}

function isStillServed({ content: { overlays }, now }: Planner, numbers: number[]): boolean {
  const running = overlays.campaigns.flatMap(({ campaign, arms }) => (windowAt(campaign, now) ? arms : []));
  return [...running, ...overlays.ofTesters.values()].some(({ number }) => numbers.includes(number));
}

async function isOngoing(planner: Planner, { cause, subjectId, overlayId, toVersion, reach }: Plan): Promise<boolean> {
  const { tx, now, content } = planner;
  if (overlayId) return isStillServed(planner, reach.sources);
  if (cause === 'GIFT_CODE') {
    const gift = await tx.giftCode.findUniqueOrThrow({ where: { id: subjectId ?? '' } });
    return stateOfGiftCode(gift, now) === 'LIVE';
  }
  if (cause !== 'MAIL') return (toVersion ?? 0) >= content.live.version;
  const mail = await tx.mail.findUniqueOrThrow({
    where: { id: subjectId ?? '' },
    select: { recalledAt: true, expiresAt: true },
  });
  return !mail.recalledAt && (!mail.expiresAt || mail.expiresAt > now);
}

export async function previewRepair(planner: Planner, plan: Plan): Promise<RepairPreview> {
  const { tx } = planner;
  return {
    title: plan.title,
    isOngoing: await isOngoing(planner, plan),
    ...(await countRecords(tx, plan)),
    overriddenCount: () => countOverridden(tx, plan),
    ...(await totalRecords(tx, plan)),
    prices: choosesAmount(planner.catalog, plan.cause) ? await pricesPaid(tx, plan) : [],
    forecast: () => forecastOf(planner, plan),
  };
}

/** With `onlyShort`, a page ends early, even empty, once it has looked at `MOST_FORECAST` players. */
export async function previewPlayers(
  planner: Planner,
  plan: Plan,
  { first, after, onlyShort }: Pick<PageArgs, 'first' | 'after'> & { onlyShort?: boolean | null },
): Promise<Connection<Settlement>> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  const cursor = after ? String(toColumnValue(decodeCursor(after, 1)[0], 'text')) : '';
  const reach = onlyShort ? MOST_FORECAST : size;
  const accountIds = await affectedAccounts(planner.tx, plan, cursor, reach + 1);

  const found: Settlement[] = [];
  for await (const batch of inBatches(planner, plan, accountIds.slice(0, reach))) {
    found.push(...batch.filter(({ shortfall }) => !onlyShort || shortfall.length > 0));
    if (found.length > size) break;
  }
  const nodes = found.slice(0, size);
  const last = found.length > size ? nodes.at(-1)?.accountId : accountIds.slice(0, reach).at(-1);
  let counted: Promise<Forecast> | undefined;
  const forecast = () => (counted ??= forecastOf(planner, plan));
  return {
    nodes,
    pageInfo: {
      hasNextPage: found.length > size || accountIds.length > reach,
      endCursor: last ? encodeCursor([last]) : null,
    },
    totalCount: async () =>
      onlyShort ? (await forecast()).shortCount : (await countRecords(planner.tx, plan)).playerCount,
    totalCountCapped: async () => Boolean(onlyShort) && (await forecast()).coversOnly !== null,
  };
}
