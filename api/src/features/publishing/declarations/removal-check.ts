import { formatNumber, warningAt, type PublishCheck } from '../../../content';

/** The other checks see only the tables that remain. */
export const tablesStay: PublishCheck = ({ live, next }) => {
  const gone = live.model.collections.filter(({ storedAs }) => !next.model.findStored(storedAs));
  const warnings = gone.map((collection) => {
    const total = live.table(collection.plural).size;
    return warningAt(collection, null, {
      rule: 'tableRemoved',
      params: { total },
      text: [`is removed, with all of its rows (${formatNumber(total)})`, `将被移除，其中共 ${formatNumber(total)} 行`],
    });
  });
  return Promise.resolve({ warnings });
};
