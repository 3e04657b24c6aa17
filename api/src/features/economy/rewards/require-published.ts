import type { Release } from '../../../content';
import { invalidFields } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Item } from '../bag';
import { Currency } from '../wallet';
import type { RewardInput } from './reward';

/** For the argument `input.reward` of something that takes effect without a release. */
export function requirePublished(release: Release, { currencies, items }: RewardInput): void {
  const unpublished = (path: string, id: string) => [
    {
      path: `input.reward.${path}`,
      message: say('notPublished', { id }),
      rule: 'reference',
      params: { id },
    },
  ];
  const problems = [
    ...(currencies ?? []).flatMap(({ currencyId: id }, index) =>
      release.find(Currency, id) ? [] : unpublished(`currencies.${index}.currencyId`, id),
    ),
    ...(items ?? []).flatMap(({ itemId: id }, index) =>
      release.find(Item, id) ? [] : unpublished(`items.${index}.itemId`, id),
    ),
  ];
  if (problems.length > 0) throw invalidFields(problems);
}
