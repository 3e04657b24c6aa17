import { coinsOf, sumAmounts, sumEffects, type Amount, type Effect } from './amounts';
import { Purse, readHoldings, type Move } from './holdings';
import type { Plan, Planner } from './plan';
import { readRecords, type IncidentRecord } from './records';
import { rightAmounts, type RightAmount } from './right-amounts';

/** What a repair does to one player. */
export interface Settlement extends Effect {
  accountId: string;
  recordCount: number;
  gained: Amount[];
  paid: Amount[];
  /** The records that it settles. One that was right all along is left for another repair. */
  recordKeys: string[];
  moves: Move[];
}

const SHARE_SCALE = 1_000_000_000n;

/**
 * The payment goes back in proportion to the goods that do, each kind counting equally. Returning it all would make
 * whatever was used up free.
 */
function takeBack(purse: Purse, record: IncidentRecord): Effect {
  const { gained, price } = record;
  const lines = gained.map((line) => ({ line, got: purse.take(record, line) }));
  const paid = BigInt(price?.amount ?? 0) * SHARE_SCALE;
  const shares = lines.map(({ line, got }) => (paid * BigInt(got)) / BigInt(line.amount));
  const due = lines.length === 0 ? paid : shares.reduce((sum, share) => sum + share) / BigInt(lines.length);
  return {
    taken: lines.map(({ line, got }) => ({ ...line, amount: got })),
    given: price ? [{ ...price, amount: purse.give(record, { ...price, amount: Number(due / SHARE_SCALE) }) }] : [],
    shortfall: lines.map(({ line, got }) => ({ ...line, amount: line.amount - got })),
  };
}

/** What the player is owed, or with a minus what they owe. */
function differenceOf({ remedy, currencyId }: Plan, { price, gained, quantity }: IncidentRecord, each: number): number {
  const right = each * quantity;
  if (remedy === 'CORRECT_REWARD') {
    const reward = gained.find(({ kind, id }) => kind === 'CURRENCY' && id === currencyId);
    return reward ? right - reward.amount : 0;
  }
  const overpaid = price ? price.amount - right : 0;
  return remedy === 'REFUND_OVERCHARGE' ? Math.max(0, overpaid) : Math.min(0, overpaid);
}

function correct(plan: Plan, purse: Purse, record: IncidentRecord, each: number | null): Effect | null {
  const difference = each === null ? 0 : differenceOf(plan, record, each);
  if (difference === 0) return null;
  const coins = (amount: number) => coinsOf(plan.currencyId ?? '', amount);
  if (difference > 0) return { taken: [], given: [coins(purse.give(record, coins(difference)))], shortfall: [] };
  const got = purse.take(record, coins(-difference));
  return { taken: [coins(got)], given: [], shortfall: [coins(-difference - got)] };
}

function settle(
  plan: Plan,
  accountId: string,
  records: IncidentRecord[],
  purse: Purse,
  rightFor: RightAmount,
): Settlement {
  const settled = records.flatMap((record) => {
    const effect =
      plan.remedy === 'TAKE_BACK' ? takeBack(purse, record) : correct(plan, purse, record, rightFor(record));
    return effect ? [{ ...effect, key: record.key }] : [];
  });
  return {
    ...sumEffects(settled),
    accountId,
    recordCount: records.length,
    gained: sumAmounts(records.flatMap(({ gained }) => gained)),
    paid: sumAmounts(records.flatMap(({ price }) => price ?? [])),
    recordKeys: settled.map(({ key }) => key),
    moves: purse.moves,
  };
}

function byAccount<Row extends { accountId: string }>(rows: Row[]): (accountId: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.accountId);
    if (group) group.push(row);
    else groups.set(row.accountId, [row]);
  }
  return (accountId) => groups.get(accountId) ?? [];
}

/** Works out what the plan would do to these players now. It changes nothing. */
export async function settlementsOf(planner: Planner, plan: Plan, accountIds: string[]): Promise<Settlement[]> {
  const records = await readRecords(planner.tx, plan, accountIds);
  const [recordsOf, holdingsOf] = [byAccount(records), byAccount(await readHoldings(planner, records))];
  const rightFor = await rightAmounts(planner, plan, records);
  return accountIds.map((id) => settle(plan, id, recordsOf(id), new Purse(holdingsOf(id)), rightFor));
}
