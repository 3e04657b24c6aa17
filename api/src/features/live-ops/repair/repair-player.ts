import type { Command } from '../../../core/command';
import type { Repair, RepairOutcome } from '../../../core/database';
import { toJson } from '../../../core/json';
import { recordEvent } from '../../players/accounts';
import { changeBag } from '../../economy/bag';
import { postEntry, writeNote } from '../../economy/wallet';
import type { Holding, Move } from './holdings';
import type { Settlement } from './settle';

function netMoves(moves: Move[], recordKey: string): Move[] {
  const sums = new Map<Holding, number>();
  for (const { holding, amount } of moves) sums.set(holding, (sums.get(holding) ?? 0) + amount);
  return [...sums].flatMap(([holding, amount]) => (amount === 0 ? [] : [{ holding, amount, recordKey }]));
}

async function makeMoves(command: Command, repair: Repair, { accountId, moves }: Settlement): Promise<void> {
  // A purchase that stands can still be refunded, which reverses every entry that names it, and so the difference too.
  const isPerPurchase = repair.cause === 'PURCHASE' && repair.remedy !== 'TAKE_BACK';
  const author = { ...command.actor, name: repair.authorName };
  let noteId: string | undefined;

  for (const { holding, amount, recordKey } of isPerPurchase ? moves : netMoves(moves, repair.id)) {
    const { kind, id, characterId } = holding;
    if (kind === 'ITEM') {
      await changeBag(command, characterId, (bag) => void bag.take(id, -amount));
      continue;
    }
    noteId ??= writeNote({ ...command, actor: author }, accountId, repair.reason);
    const why = { cause: 'REPAIR', subjectId: repair.id, recordId: recordKey, noteId } as const;
    await postEntry(command, { accountId, characterId, currencyId: id }, amount, why);
  }
}

/** The account is locked, and was when the settlement was worked out. */
export async function repairPlayer(command: Command, repair: Repair, settlement: Settlement): Promise<void> {
  const { tx, now } = command;
  const { accountId, recordKeys, taken, given, shortfall } = settlement;
  const outcome: RepairOutcome = recordKeys.length === 0 ? 'UNCHANGED' : shortfall.length > 0 ? 'SHORT' : 'REPAIRED';
  await tx.repairResult.updateMany({
    where: { repairId: repair.id, accountId },
    data: { outcome, taken, given, shortfall, at: now },
  });
  if (outcome === 'UNCHANGED') return;

  await tx.exec`INSERT INTO "RepairedRecord" (key, "repairId") SELECT unnest(${recordKeys}::text[]), ${repair.id}`;
  if (repair.cause === 'PURCHASE' && repair.remedy === 'TAKE_BACK') {
    // One of which nothing went back stands: it counts towards its limit, and support can still refund it.
    const undone = settlement.moves.map(({ recordKey }) => recordKey);
    await tx.exec`UPDATE "Purchase" SET "refundedAt" = ${now} WHERE id = ANY(${undone}::text[])`;
  }
  await makeMoves(command, repair, settlement);
  recordEvent(command, accountId, 'repair', {
    origin: { actorName: repair.authorName, targetType: 'Repair', targetId: repair.id },
    ...{ taken: toJson(taken), given: toJson(given), shortfall: toJson(shortfall) },
  });
}
