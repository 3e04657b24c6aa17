import { addTime, DAY } from '../../../../core/clock';
import type { Command } from '../../../../core/command';
import { newId } from '../../../../core/crypto';
import type { ReviewVersion } from '../../../../core/database';
import { notFound } from '../../../../core/errors';
import { countOf } from '../../../../core/text';
import type { AttentionCheck } from '../../../../hooks/feature';
import type { StoreId } from './store-calls';

const USUAL_REVIEW = 7 * DAY;

export async function addReviewVersion(command: Command, store: StoreId, version: string): Promise<ReviewVersion> {
  const { tx, now } = command;
  await tx.reviewVersion.createMany({ data: { id: newId(), store, version, addedAt: now }, skipDuplicates: true });
  const added = await tx.reviewVersion.findUniqueOrThrow({ where: { store_version: { store, version } } });
  command.describe({ targetType: 'ReviewVersion', targetId: added.id });
  return added;
}

export async function removeReviewVersion(command: Command, id: string): Promise<boolean> {
  const before = await command.tx.reviewVersion.findUnique({ where: { id } });
  if (!before) throw notFound('version in review', id);
  command.describe({ before });
  await command.tx.reviewVersion.deleteMany({ where: { id } });
  return true;
}

/** One that is forgotten gives every beta tester the products for nothing. */
export const longReviews: AttentionCheck = {
  kind: 'longReviews',
  permission: 'maintenance.manage',
  async find({ db, clock }) {
    const count = await db.client.reviewVersion.count({
      where: { addedAt: { lt: addTime(clock.now(), -USUAL_REVIEW) } },
    });
    if (count === 0) return null;
    return {
      severity: 'WARNING',
      count,
      text: [
        `${countOf(count, 'version')} in review for over a week, where test purchases pay`,
        `${count} 个版本标记为审核中已超过一周，其测试购买仍会发放`,
      ],
      path: '/stores',
    };
  },
};
