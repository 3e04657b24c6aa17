import type { Release } from '../../../content';
import type { Actor } from '../../../core/actor';
import { addTime, DAY } from '../../../core/clock';
import { Prisma, type Mail, type Tx } from '../../../core/database';
import { invalidField, invalidFields } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { say } from '../../../core/messages';
import { Item } from '../../economy/bag';
import { amountsIn, isEmptyReward, totalReward, type RewardInput } from '../../economy/rewards';
import { parseTranslations } from '../../shared/translations';
import { Currency, requireWithinCeiling } from '../../economy/wallet';
import { countAudience, resolveAudience, type Audience } from './audience';
import type { MailPreview } from './admin-types';
import type { SendMailInput } from './input-types';

interface Planner {
  tx: Tx;
  now: Date;
  actor: Actor;
  release: Release;
}

function requirePublished(release: Release, { currencies, items }: RewardInput): void {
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

/** Every check that a mail must pass, so that its preview refuses what sending would. */
export async function planMail({ tx, now, actor, release }: Planner, input: SendMailInput) {
  const sendAt = input.sendAt && input.sendAt > now ? input.sendAt : now;
  if (input.expiresAt && input.expiresAt <= sendAt)
    throw invalidField('input.expiresAt', say('afterSending'), 'afterStart');

  requirePublished(release, input.reward ?? {});
  const reward = totalReward(input.reward ?? {});
  requireWithinCeiling(actor, amountsIn(reward));
  return {
    sendAt,
    reward: isEmptyReward(reward) ? null : reward,
    translations: parseTranslations(input.translations, 'input.translations'),
    audience: await resolveAudience(tx, input.audience),
  };
}

/** A `requestId` stops a retry from paying twice, but not a second operator who compensates the same outage. */
async function findEarlierGift({ tx, now }: Planner, { kind, filter }: Audience): Promise<Mail | null> {
  if (kind === 'PLAYERS') return null;
  const sameAudience = filter
    ? { filter: { equals: toJson(filter) ?? {} } }
    : { createdAt: { gt: addTime(now, -DAY) } };
  return tx.mail.findFirst({
    where: { audience: kind, reward: { not: Prisma.DbNull }, recalledAt: null, ...sameAudience },
    orderBy: { sequence: 'desc' },
  });
}

export async function previewMail(planner: Planner, input: SendMailInput): Promise<MailPreview> {
  const { audience, reward, sendAt } = await planMail(planner, input);
  const recipientCount = await countAudience(planner.tx, audience, sendAt);
  const line = (id: string, each: number) => ({ id, each, total: each * recipientCount });
  return {
    recipientCount,
    unknownNames: audience.unknownNames,
    earlierGift: reward && (await findEarlierGift(planner, audience)),
    currencies: reward?.currencies.map(({ currencyId, amount }) => line(currencyId, amount)) ?? [],
    items: reward?.items.map(({ itemId, quantity }) => line(itemId, quantity)) ?? [],
  };
}
