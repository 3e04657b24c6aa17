import type { PublishCheck } from '../releases/review';
import { formatNumber, warningAt } from './warning';

/** A quarter and at least three rows, or the whole of a table of two. */
const isLargeShare = (removed: number, total: number) =>
  removed >= 3 ? removed >= total / 4 : removed === 2 && total === 2;

/** Added rows make up for nothing: players' progress and bags hold the ids that go. */
export const tablesKeepTheirRows: PublishCheck = ({ live, next, changes }) => {
  const removals = changes.filter(({ before, data }) => before && !data);
  const warnings = next.model.collections.flatMap((collection) => {
    const removed = removals.filter((change) => change.collection === collection.plural).length;
    const total = live.table(collection.plural).size;
    if (!isLargeShare(removed, total)) return [];
    const [part, whole] = [formatNumber(removed), formatNumber(total)];
    return warningAt(collection, null, {
      rule: 'tableShrinks',
      params: { removed, total },
      text: [`loses ${part} of its ${whole} rows`, `共 ${whole} 行，将删除 ${part} 行`],
    });
  });
  return Promise.resolve({ warnings });
};
