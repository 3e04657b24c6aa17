import { say } from '../../core/messages';
import type { RowClass } from '../decorators';
import type { PublishCheck } from '../releases/review';
import { changedFields } from '../rows';
import { problemAt } from '../validation/validate-rows';

/** A check that keeps a table out of campaigns, because players share what it rules. `fields` narrows it to those of rows that stay. */
export function sameForEveryone<Typed extends object>(
  rowClass: RowClass<Typed>,
  fields?: (keyof Typed & string)[],
): PublishCheck {
  return ({ intent, next, changes }) => {
    const table = next.model.of(rowClass);
    const errors = (intent.forCampaign ? changes : []).flatMap(({ collection, rowId, before, data }) => {
      if (collection !== table.plural) return [];
      const changed = before && data ? changedFields(before, data) : [];
      const path = fields ? fields.find((name) => changed.includes(name)) : (changed[0] ?? 'id');
      const row = data ?? before ?? { id: rowId };
      return path ? problemAt(table, row, { path, rule: 'sameForEveryone', message: say('sameForEveryone') }) : [];
    });
    return Promise.resolve({ errors });
  };
}
