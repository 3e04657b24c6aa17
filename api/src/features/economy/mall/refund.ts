import type { Command } from '../../../core/command';
import type { LedgerEntry, Purchase } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { lockTargetAccount } from '../../players/accounts';
import { changeBag } from '../bag';
import type { Reward } from '../rewards';
import { requireWithinCeiling, reverseEntries, writeNote } from '../wallet';

const HOW_TO_GO_ON = say('takeWhatIsLeft');

async function takeBackItems(
  command: Command,
  { characterId, goods }: Purchase,
  takeWhatIsLeft: boolean,
): Promise<void> {
  const { items } = goods as unknown as Reward;
  if (characterId === null || items.length === 0) return;
  await changeBag(command, characterId, (bag) => {
    for (const { itemId, quantity } of items) {
      const missing = bag.take(itemId, quantity);
      if (missing > 0 && !takeWhatIsLeft) {
        throw new Refusal('NOT_ALLOWED', say('goodsUsed', { missing, quantity, itemId, advice: HOW_TO_GO_ON }), {
          itemId,
          lacking: missing,
        });
      }
    }
  });
}

/** What a character paid goes back to that character's own wallet, which the player cannot reach once it is deleted. */
async function requireLivingPayer({ tx }: Command, entries: LedgerEntry[]): Promise<void> {
  const characterId = entries.find((entry) => entry.amount < 0 && entry.characterId)?.characterId;
  if (!characterId || (await tx.character.count({ where: { id: characterId, deletedAt: null } })) > 0) return;
  throw new Refusal('NOT_ALLOWED', say('payerDeleted'), { characterId });
}

/** Returns what was paid and takes back what was delivered, once. It needs none of it to be published still. */
export async function refundPurchase(
  command: Command,
  id: string,
  reason: string,
  takeWhatIsLeft: boolean,
): Promise<Purchase> {
  const { tx, now } = command;
  const bought = await tx.purchase.findUnique({ where: { id } });
  if (!bought) throw notFound('purchase', id);
  const { accountId, mallPriceId } = bought;
  requireWithinCeiling(command.actor, [Number(bought.paid)]);
  await lockTargetAccount(command, accountId);

  const [refunded] = await tx.purchase.updateManyAndReturn({
    where: { id, refundedAt: null },
    data: { refundedAt: now },
  });
  if (!refunded) throw new Refusal('CONFLICT', say('alreadyRefunded'));

  const entries = await tx.ledgerEntry.findMany({ where: { accountId, recordId: id } });
  await requireLivingPayer(command, entries);
  await takeBackItems(command, bought, takeWhatIsLeft);
  const noteId = writeNote(command, accountId, reason);
  await reverseEntries(
    command,
    entries,
    { cause: 'REFUND', subjectId: mallPriceId, recordId: id, noteId },
    takeWhatIsLeft,
  );
  command.describe({
    targetType: 'Purchase',
    targetId: id,
    after: { currencyId: bought.currencyId, refunded: bought.paid },
  });
  return refunded;
}
