import { isWithin } from '../../../core/clock';
import { trigger, type Command, type Plan } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { inserts, type Prisma, type Reader } from '../../../core/database';
import { Dice, numberAt } from '../../../core/dice';
import { invalidField, Refusal } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { say } from '../../../core/messages';
import type { Translated } from '../../../core/text';
import { LockedPlayer } from '../../economy/player';
import { totalReward } from '../../economy/rewards';
import { Currency, withWallets, type Cause } from '../../economy/wallet';
import { payOrMail } from '../../messages/mail';
import { recordOf, writeRecord } from '../../players/state';
import { Chest } from './chest';
import { draw, guaranteedWithin } from './odds';
import type { DrawnPrize, OpenChestArgs, OpenedChest } from './types';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** A player has paid for a chest, and has its prizes. */
    chestOpened: { player: LockedPlayer; chestId: string; prizes: DrawnPrize[] };
  }
}

const LUCK = 'chestLuck';
const newOpening = inserts('ChestOpening');

export async function luckOf(read: Reader, accountId: string, chestId: string) {
  const { row } = await read(recordOf(accountId, LUCK, chestId));
  return { drawn: Number(row?.data.drawn ?? 0), misses: Number(row?.data.misses ?? 0) };
}

/**
 * A player has one secret sequence of numbers for each chest, and only a commit moves on in it. So neither a refusal
 * nor the choice of a `requestId` gives a second roll.
 */
async function drawPrizes(keys: Keys, { command, accountId }: LockedPlayer, chest: Chest, count: number) {
  const { id } = chest;
  const luck = await luckOf(command.read, accountId, id);
  // After a restore, players would know what is coming.
  const seed = keys.deriveUntilRestore('chests');
  const dice = new Dice(() => numberAt(seed, JSON.stringify([accountId, id, luck.drawn++])));
  const prizes = Array.from({ length: count }, () => draw(chest, luck, dice));

  const row = { id, data: { id, ...luck }, revision: 1, updatedAt: command.now };
  (await command.read(recordOf(accountId, LUCK, id))).row = row;
  command.write(writeRecord(accountId, LUCK, row));
  return { prizes, guaranteedWithin: guaranteedWithin(chest, luck.misses) };
}

/** Asked of every prize before the draw, since a refusal that followed it would tell what is coming. */
async function requireRecipient(player: LockedPlayer, { prizes }: Chest): Promise<void> {
  const isForCharacter = (currencyId: string) => player.command.release.get(Currency, currencyId).owner === 'CHARACTER';
  const needsOne = prizes.some(
    ({ reward }) => reward && (reward.items.length > 0 || reward.currencies.some((c) => isForCharacter(c.currencyId))),
  );
  if (needsOne) await player.character();
}

interface Payment {
  currencyId: string | null;
  paid: number;
  itemId: string | null;
}

const FREE: Payment = { currencyId: null, paid: 0, itemId: null };

async function open(
  keys: Keys,
  player: LockedPlayer,
  chest: Chest,
  quantity: number,
  pay: (why: Cause) => Promise<Payment>,
): Promise<OpenedChest> {
  const { command, accountId } = player;
  const [id, chestId] = [newId(), chest.id];
  const why = { cause: 'CHEST', subjectId: chestId, recordId: id } as const;
  await requireRecipient(player, chest);
  const payment = await pay(why);

  const drawn = await drawPrizes(keys, player, chest, quantity);
  const { prizes } = drawn;
  const reward = totalReward({
    currencies: prizes.flatMap((prize) => prize.reward.currencies),
    items: prizes.flatMap((prize) => prize.reward.items),
  });
  const title: Translated = [chest.localizedName?.en ?? chest.name, chest.localizedName?.zh ?? chest.name];
  const mailed = await payOrMail(command, player, reward, why, title);
  command.write(
    newOpening({
      ...{ id, at: command.now, accountId, characterId: player.characterId, chestId, quantity, ...payment, mailed },
      ...{ goods: reward as unknown as Prisma.InputJsonObject, ...command.release.provenance },
      ...{ tags: prizes.flatMap(({ tag }) => tag ?? []), rareCount: prizes.filter(({ rare }) => rare).length },
    }),
  );
  return { ...drawn, reward, mailed };
}

async function charge(player: LockedPlayer, chest: Chest, args: OpenChestArgs, why: Cause): Promise<Payment> {
  const { count, expectedPrice = null } = args;
  const { currencyId, price, itemId } = chest;
  if (price === null && itemId === null) throw new Refusal('NOT_ALLOWED', say('chestIsForRules'));
  if (expectedPrice === null) {
    if (itemId === null) throw invalidField('expectedPrice', say('chestNeedsPrice'), 'required');
    await player.bag((bag) => bag.spend(itemId, count));
    return { ...FREE, itemId };
  }
  if (price === null || currencyId === null || !isWithin(player.command.now, chest.availableFrom, chest.availableUntil))
    throw new Refusal('NOT_ALLOWED', say('chestNotSold'));
  if (price !== expectedPrice)
    throw new Refusal('PRICE_CHANGED', say('priceChanged', { price, expectedPrice }), { price });
  const paid = price * count;
  if (!Number.isSafeInteger(paid)) throw invalidField('count', say('totalTooLarge'));
  await player.spend(currencyId, paid, why);
  return { ...FREE, currencyId, paid };
}

export const planOpening = (accountId: string, { chestId, characterId }: OpenChestArgs): Plan =>
  withWallets(accountId, characterId, recordOf(accountId, LUCK, chestId));

export async function openChest(command: Command, keys: Keys, args: OpenChestArgs): Promise<OpenedChest> {
  const player = await LockedPlayer.own(command, args.characterId);
  const chest = command.release.get(Chest, args.chestId);
  const opened = await open(keys, player, chest, args.count, (why) => charge(player, chest, args, why));
  await trigger(command, 'chestOpened', { player, chestId: chest.id, prizes: opened.prizes });
  return opened;
}

/** For a rule, which sees to any price itself. */
export async function giveChest(keys: Keys, player: LockedPlayer, chestId: string, count: number) {
  const { release } = player.command;
  if (!release.model.has(Chest)) throw new Error('Chests are off, because a table of your own has their name.');
  return (await open(keys, player, release.get(Chest, chestId), count, () => Promise.resolve(FREE))).prizes;
}
