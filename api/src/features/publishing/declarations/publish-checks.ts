import { formatNumber, revealedBy, warningAt, type PublishCheck } from '../../../content';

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

/** No row changes when its stored values become public, so the diff does not show them. */
export const secretsStay: PublishCheck = ({ live, next }) => {
  const warnings = revealedBy(live, next.model).map(({ collection, names }) =>
    warningAt(collection, null, {
      rule: 'valuesRevealed',
      params: { names },
      text: [
        `will give clients stored values that they do not get now: ${names.join(', ')}`,
        `将向客户端提供目前不公开的已存值：${names.join('、')}`,
      ],
    }),
  );
  return Promise.resolve({ warnings });
};
