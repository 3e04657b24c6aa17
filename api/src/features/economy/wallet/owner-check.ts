import { problemAt, type PublishCheck } from '../../../content';
import { isJsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import { Currency } from './currency';

/** Balances are stored by owner, so they would be stranded. Past releases count too: a deleted currency may return. */
export const ownerStaysFixed: PublishCheck = async ({ reader, next, changes }) => {
  const currencies = next.model.of(Currency);
  const rows = changes.flatMap(({ collection, data }) => (collection === currencies.plural && data ? [data] : []));
  if (rows.length === 0) return {};

  const published = await reader.releasedRow.findMany({ where: { collection: currencies.plural }, distinct: 'rowId' });
  const moved = rows.filter((row) =>
    published.some(({ rowId, data }) => rowId === row.id && isJsonObject(data) && data.owner !== row.owner),
  );
  const problem = { path: 'owner', message: say('currencyOwnerFixed') };
  return { errors: moved.map((row) => problemAt(currencies, row, problem)) };
};
