import { randomBytes } from 'node:crypto';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { GiftCode, Prisma } from '../../../core/database';
import { invalidField, notFound, Refusal, taken } from '../../../core/errors';
import { say } from '../../../core/messages';
import { amountsIn, isEmptyReward, requirePublished, totalReward, type RewardInput } from '../../economy/rewards';
import { requireWithinCeiling } from '../../economy/wallet';
import { parseSegmentId } from '../../players/segments';
import type { CreateGiftCodeBatchInput, CreateGiftCodeInput, GiftCodeTerms, UpdateGiftCodeInput } from './admin-types';
import { newBatchKey, newSharedCode, normalise } from './codes';
import { lockGiftCode, rewardOf } from './stored-code';

const SHORTEST = 4;
const FORMAT = new RegExp(`^[\\p{L}\\p{M}\\p{N}]{${SHORTEST},}$`, 'u');

/** Without the code, since more people read the audit log than may hand out gifts. */
function audited({ name, reward, maxRedemptions, startsAt, endsAt, segmentId, enabled }: GiftCode) {
  return { name, reward, maxRedemptions, startsAt, endsAt, segmentId, enabled };
}

/** A result is kept for repeats, which need no secret. */
function saved(command: Command, row: GiftCode): Omit<GiftCode, 'secret'> {
  command.describe({ targetType: 'GiftCode', targetId: row.id, after: audited(row) });
  const { secret: _secret, ...rest } = row;
  return rest;
}

function parseTerms({ now, release }: Command, input: GiftCodeTerms, kept?: GiftCode) {
  const { name, startsAt = kept?.startsAt, endsAt = kept?.endsAt } = input;
  if (startsAt && endsAt && endsAt <= startsAt) throw invalidField('input.endsAt', say('afterStart'), 'afterStart');
  if (endsAt && endsAt <= now && endsAt.getTime() !== kept?.endsAt?.getTime())
    throw invalidField('input.endsAt', say('codeEndHasPassed'));
  return { name, startsAt, endsAt, segmentId: parseSegmentId(release, input.segmentId, kept?.segmentId) };
}

/** Gives null when the key is taken. */
async function insert(
  command: Command,
  input: GiftCodeTerms & { reward: RewardInput },
  own: Pick<GiftCode, 'key' | 'code' | 'secret' | 'maxRedemptions'>,
) {
  const { tx, now, actor, release } = command;
  requirePublished(release, input.reward);
  const reward = totalReward(input.reward);
  if (isEmptyReward(reward)) throw invalidField('input.reward', say('emptyReward'), 'emptyReward');
  requireWithinCeiling(actor, amountsIn(reward));
  const data = {
    ...{ ...parseTerms(command, input), ...own, reward: reward as unknown as Prisma.InputJsonObject },
    ...{ id: newId(), createdAt: now, authorName: actor.name },
  };
  const [row] = await tx.giftCode.createManyAndReturn({ data, skipDuplicates: true });
  return row ? saved(command, row) : null;
}

export async function createGiftCode(command: Command, input: CreateGiftCodeInput) {
  const code = input.code?.trim() ? input.code.trim() : newSharedCode();
  const key = normalise(code);
  if (!FORMAT.test(key)) throw invalidField('input.code', say('codeFormat', { min: SHORTEST }));
  const row = await insert(command, input, { key, code, secret: null, maxRedemptions: input.maxRedemptions });
  if (!row) throw taken('input.code', say('codeTaken'));
  return row;
}

export async function createGiftCodeBatch(command: Command, input: CreateGiftCodeBatchInput) {
  const batch = { code: null, secret: randomBytes(32).toString('hex'), maxRedemptions: input.count };
  for (;;) {
    const row = await insert(command, input, { ...batch, key: newBatchKey() });
    if (row) return row;
  }
}

async function lockForEdit(command: Command, id: string): Promise<GiftCode> {
  const row = await lockGiftCode(command, id);
  if (!row) throw notFound('gift code', id);
  command.describe({ targetType: 'GiftCode', targetId: id, before: audited(row) });
  return row;
}

async function change(command: Command, id: string, changes: Prisma.GiftCodeUpdateInput) {
  const data = { ...changes, revision: { increment: 1 } };
  return saved(command, await command.tx.giftCode.update({ where: { id }, data }));
}

/** The reward never changes, so that everyone who redeemed a code had the same. */
export async function updateGiftCode(command: Command, id: string, revision: number, input: UpdateGiftCodeInput) {
  const row = await lockForEdit(command, id);
  if (row.revision !== revision) throw new Refusal('CONFLICT', say('codeMoved'), { currentRevision: row.revision });
  requireWithinCeiling(command.actor, amountsIn(rewardOf(row)));
  const { maxRedemptions } = input;
  if (row.code === null && maxRedemptions !== row.maxRedemptions)
    throw invalidField('input.maxRedemptions', say('batchSizeFixed'));
  if (maxRedemptions < row.redemptionCount)
    throw invalidField('input.maxRedemptions', say('belowRedemptions', { count: row.redemptionCount }));
  return change(command, id, { ...parseTerms(command, input, row), maxRedemptions });
}

/** Anyone who manages codes may stop one, whatever it gives. */
export async function switchGiftCode(command: Command, id: string, enabled: boolean) {
  const row = await lockForEdit(command, id);
  if (enabled) requireWithinCeiling(command.actor, amountsIn(rewardOf(row)));
  return change(command, id, { enabled });
}

export async function deleteGiftCode(command: Command, id: string): Promise<boolean> {
  if ((await lockForEdit(command, id)).redemptionCount > 0) throw new Refusal('CONFLICT', say('codeWasRedeemed'));
  await command.tx.giftCode.delete({ where: { id } });
  return true;
}
