import type { Release } from '../../../content';
import { trigger, type Command } from '../../../core/command';
import { defineRead, upserts, type Character, type MailChannel, type Prisma } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say, type Message } from '../../../core/messages';
import { charactersOf } from '../../players/characters';
import { LockedPlayer, measureChanges, type Amount } from '../../economy/player';
import { Item } from '../../economy/bag';
import { isEmptyReward } from '../../economy/rewards';
import { Currency, type Cause } from '../../economy/wallet';
import { inboxOf, IS_UNCLAIMED, NO_SUCH_MAIL, type Attachments, type InboxMail } from './inbox';
import { mailboxOf } from './receipts';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** Attachments with an `owedFor` have been paid, wholly or in part. */
    owedMailClaimed: { owedFor: Cause; received: Amount[] };
  }
}

/** Each is a savepoint, and PostgreSQL slows down past 64 of those in one transaction. */
const CLAIMS_PER_REQUEST = 50;
const FAILURES_PER_REQUEST = 50;

/** Otherwise a player could make a character, have its rewards mailed to another, delete it and start again. */
function earnerOf(living: Character[], player: LockedPlayer, characterId: string): LockedPlayer | Refusal {
  const earner = living.find(({ id }) => id === characterId);
  if (!earner) return new Refusal('NOT_ALLOWED', say('rewardForDeletedCharacter'));
  if ((player.characterId ?? characterId) !== characterId) {
    return new Refusal('NOT_ALLOWED', say('rewardForOther', { name: earner.name }), { characterId });
  }
  return new LockedPlayer(player.command, player.accountId, earner);
}

function splitByRelease(release: Release, reward: Attachments) {
  const { currencies = [], items = [] } = reward;
  const part = (isPublished: boolean) => ({
    characterId: reward.characterId,
    owedFor: reward.owedFor,
    currencies: currencies.filter(({ currencyId }) => Boolean(release.find(Currency, currencyId)) === isPublished),
    items: items.filter(({ itemId }) => Boolean(release.find(Item, itemId)) === isPublished),
  });
  const [payable, withheld] = [{ ...reward, ...part(true) }, part(false)];
  if (isEmptyReward(withheld)) return { payable: { ...reward, currencies, items }, withheld: null };
  return { payable: isEmptyReward(payable) && !reward.experience ? null : payable, withheld };
}

/** A recall waits for the lock, so the mail is either paid in full before it or not found after it. */
const lockedMail = defineRead(async (reader, keys: readonly { accountId: string; id: string; now: Date }[]) => {
  const [, ...found] = await Promise.all([
    reader.exec`SELECT FROM "Mail" WHERE id = ANY(${keys.map(({ id }) => id)}::text[]) FOR KEY SHARE`,
    ...keys.map(
      ({ id, ...whose }) => reader.sql<InboxMail[]>`SELECT * FROM ${inboxOf({ reader, ...whose })} AND id = ${id}`,
    ),
  ]);
  return found.map(([mail]) => mail);
});

const newClaim = upserts('MailReceipt', ['accountId', 'mailId'], ['readAt', 'claimedAt', 'withheld']);

/** A command claims each mail once at most. */
async function claim(command: Command, player: LockedPlayer, id: string): Promise<InboxMail> {
  const { read, write, now } = command;
  const { accountId } = player;
  const mail = await read(lockedMail({ accountId, id, now }));
  if (!mail) throw NO_SUCH_MAIL;
  if (!mail.reward) throw new Refusal('NOT_ALLOWED', say('noAttachments'));
  if (mail.claimedAt) return mail;

  const { characterId, owedFor } = mail.reward;
  const payee = characterId ? earnerOf(await read(charactersOf(accountId)), player, characterId) : player;
  if (payee instanceof Refusal) throw payee;
  const { payable, withheld } = splitByRelease(command.release, mail.reward);
  if (!payable && mail.isPaidInPart) return mail;
  // With nothing payable, all of it is tried, so that the refusal names what is missing.
  const [payout, why] = [payable ?? mail.reward, owedFor ?? ({ cause: 'MAIL', subjectId: id, recordId: id } as const)];
  let received: Amount[] = [];
  if (owedFor) received = await measureChanges(command, accountId, why, () => payee.reward(payout, why));
  else await payee.reward(payout, why);
  const marks = { readAt: mail.readAt ?? now, claimedAt: now };
  write(newClaim({ accountId, mailId: id, ...marks, withheld: withheld as unknown as Prisma.InputJsonObject }));
  if (owedFor) await trigger(command, 'owedMailClaimed', { owedFor, received });
  // The answer tells what was paid now. The inbox goes on showing the rest.
  return { ...mail, ...marks, reward: payable };
}

/** Claiming again succeeds and pays nothing. */
export async function claimMail(command: Command, id: string, characterId?: string | null): Promise<InboxMail> {
  return claim(command, await LockedPlayer.own(command, characterId), id);
}

/** A refusal undoes this mail alone, and is returned. */
async function attemptClaim(command: Command, player: LockedPlayer, id: string): Promise<InboxMail | Refusal> {
  await command.tx.exec`SAVEPOINT claim`;
  try {
    return await claim(command, player, id);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await command.tx.exec`ROLLBACK TO SAVEPOINT claim`;
    return error;
  }
}

export interface ClaimedMail {
  claimed: InboxMail[];
  skipped: { id: string; code: string; message: Message }[];
  bagFull: boolean;
  hasMore: boolean;
}

/** Oldest first. It stops at a full bag, and passes over a mail that cannot be paid for another reason. */
export async function claimAllMail(
  command: Command,
  channel?: MailChannel | null,
  characterId?: string | null,
): Promise<ClaimedMail> {
  const player = await LockedPlayer.own(command, characterId);
  const waiting = await command.tx.sql<{ id: string; reward: Attachments; isPaidInPart: boolean }[]>`
    SELECT id, reward, "isPaidInPart" FROM ${inboxOf(mailboxOf(command), channel)} AND ${IS_UNCLAIMED} ORDER BY "sendAt", sequence`;
  const living = await command.read(charactersOf(player.accountId));

  // Mail that is known to fail is passed over without a try, so that any amount of it leaves the rest within reach.
  const failures = new Map<string, Refusal>();
  async function outcomeOf(id: string, reward: Attachments): Promise<InboxMail | Refusal> {
    const earner = reward.characterId && earnerOf(living, player, reward.characterId);
    if (earner instanceof Refusal) return earner;
    const contents = JSON.stringify(reward);
    const outcome = failures.get(contents) ?? (await attemptClaim(command, player, id));
    if (outcome instanceof Refusal && outcome !== NO_SUCH_MAIL) failures.set(contents, outcome);
    return outcome;
  }

  const result: ClaimedMail = { claimed: [], skipped: [], bagFull: false, hasMore: false };
  for (const { id, reward, isPaidInPart } of waiting) {
    if (isPaidInPart && !splitByRelease(command.release, reward).payable) continue;
    if (result.claimed.length === CLAIMS_PER_REQUEST || failures.size === FAILURES_PER_REQUEST) {
      // Asking again gets further only when this request did.
      return { ...result, hasMore: result.claimed.length > 0 };
    }
    const outcome = await outcomeOf(id, reward);
    if (!(outcome instanceof Refusal)) result.claimed.push(outcome);
    else if (outcome.code === 'BAG_FULL') return { ...result, bagFull: true, hasMore: true };
    else result.skipped.push({ id, code: outcome.code, message: outcome.said });
  }
  return result;
}
