import { MINUTE } from '../../../core/clock';
import { runCommand, trigger, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { defineWrite, insertStatement, Prisma, type NewRow } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { assertUnlocked, countAttempt, networkOf, throttleKey } from '../../../core/throttle';
import type { Context } from '../../../graphql/context';
import { LockedPlayer } from '../../economy/player';
import type { Reward } from '../../economy/rewards';
import { isAddressedTo } from '../../players/segments';
import { findCode, type FoundCode } from './codes';
import { lockGiftCode, rewardOf, stateOf } from './stored-code';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** The code's reward is paid. */
    codeRedeemed: { player: LockedPlayer; giftCodeId: string; name: string };
  }
}

const WINDOW = 10 * MINUTE;
const NO_SUCH_CODE = new Refusal('NOT_FOUND', say('codeUnknown'));

/**
 * Counts a wrong code against the account, and against the address, since guest accounts are free. It has a command of
 * its own, because the count must outlast the refusal. While either is locked, a right code is refused like a wrong one.
 */
export async function lookUpCode({ services, actor, caller }: Context, typed: string): Promise<FoundCode | Refusal> {
  const { keys } = services;
  const allowances = [
    { key: throttleKey(keys, 'giftCode', 'account', actor.id), limit: 10, window: WINDOW },
    { key: throttleKey(keys, 'giftCode', 'address', networkOf(caller.address)), limit: 50, window: WINDOW },
  ];
  return runCommand(services, { action: 'lookUpCode', actor, audited: false }, async (command) => {
    const { tx, now } = command;
    await assertUnlocked(tx, allowances, now, say('wrongCodes'));
    const found = await findCode(tx, typed);
    // Otherwise a client could try every platform and language, to find those that a code is for.
    const isRight = found && (await isAddressedTo(command, actor.id, found.segmentId));
    if (!isRight) await countAttempt(tx, allowances, now, say('wrongCodes'));
    return found ?? NO_SUCH_CODE;
  }).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'RATE_LIMITED') return error;
    throw error;
  });
}

const REASONS = {
  NOT_ELIGIBLE: 'codeNotEligible',
  NOT_STARTED: 'codeNotStarted',
  ENDED: 'codeEnded',
  ON_HOLD: 'codeOnHold',
  USED_UP: 'codeUsedUp',
  ALREADY_REDEEMED: 'codeAlreadyRedeemed',
} as const;

const refusal = (reason: keyof typeof REASONS) => new Refusal('NOT_ALLOWED', say(REASONS[reason]), { reason });

const newRedemption = defineWrite<NewRow<'CodeRedemption'>>(
  (rows) => Prisma.sql`
    WITH added AS (${insertStatement('CodeRedemption', rows)} RETURNING "giftCodeId")
    UPDATE "GiftCode" SET "redemptionCount" = "redemptionCount" + counted.count
    FROM (SELECT "giftCodeId", count(*) FROM added GROUP BY 1) counted WHERE id = counted."giftCodeId"`,
);

/** A failed look-up is thrown in here, so that the repeat of a request that succeeded still gets its first answer. */
export async function redeemCode(
  command: Command,
  found: FoundCode | Refusal,
  isHeld: boolean,
  characterId?: string | null,
): Promise<Reward> {
  if (found instanceof Refusal) throw found;
  const { tx, now } = command;
  const { giftCodeId, serial } = found;
  const player = await LockedPlayer.own(command, characterId);
  const { accountId } = player;
  const gift = await lockGiftCode(command, giftCodeId);
  if (!gift) throw NO_SUCH_CODE;

  const earlier = await tx.sql<{ accountId: string }[]>`
    SELECT "accountId" FROM "CodeRedemption" WHERE "giftCodeId" = ${giftCodeId} AND "accountId" = ${accountId}
    UNION ALL SELECT "accountId" FROM "CodeRedemption" WHERE "giftCodeId" = ${giftCodeId} AND serial = ${serial}::int`;
  if (earlier.some((row) => row.accountId === accountId)) throw refusal('ALREADY_REDEEMED');
  if (!(await isAddressedTo(command, accountId, gift.segmentId))) throw refusal('NOT_ELIGIBLE');
  const state = stateOf(gift, now, isHeld);
  if (state === 'OFF' || state === 'ENDED') throw refusal('ENDED');
  if (state === 'SCHEDULED') throw refusal('NOT_STARTED');
  if (state === 'USED_UP' || earlier.length > 0) throw refusal('USED_UP');
  if (state === 'ON_HOLD') throw refusal(state);

  const [id, reward] = [newId(), rewardOf(gift)];
  await player.reward(reward, { cause: 'GIFT_CODE', subjectId: giftCodeId, recordId: id });
  command.write(newRedemption({ id, at: now, giftCodeId, serial, accountId, characterId: player.characterId }));
  await trigger(command, 'codeRedeemed', { player, giftCodeId, name: gift.name });
  return reward;
}
