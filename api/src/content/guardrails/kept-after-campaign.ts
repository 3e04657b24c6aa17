import type { Translated } from '../../graphql/directives/decorators';
import type { RowClass } from '../decorators';
import type { PublishCheck } from '../releases/review';
import { warningAt } from './warning';

/** A check that warns of each row that only a campaign would have. `afterwards` says what players are then left with. */
export function keptAfterCampaign(rowClass: RowClass, [en, zh]: Translated): PublishCheck {
  const text: Translated = [
    `exists only in this campaign or experiment. Afterwards ${en}, unless it is published`,
    `仅存在于此活动或实验中。结束后，除非将其发布，否则${zh}`,
  ];
  return ({ intent, next, changes }) => {
    const table = next.model.of(rowClass);
    const warnings = (intent.forCampaign ? changes : []).flatMap(({ collection, before, data }) =>
      collection === table.plural && data && !before ? warningAt(table, data, { rule: 'keptAfterCampaign', text }) : [],
    );
    return Promise.resolve({ warnings });
  };
}
