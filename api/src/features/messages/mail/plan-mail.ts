import { readsHold } from '../../../core/background';
import type { Release } from '../../../content';
import type { Actor } from '../../../core/actor';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { requireTimeZone } from '../../../core/time-zone';
import { amountsIn, isEmptyReward, requirePublished, totalReward } from '../../economy/rewards';
import { parseTranslations } from '../../shared/translations';
import { requireWithinCeiling } from '../../economy/wallet';
import { countAudience, resolveAudience, type Counter } from './audience';
import type { MailPreview } from './admin-types';
import { findEarlierGift, findWindowId } from './earlier-gift';
import type { SendMailInput } from './input-types';

interface Planner extends Counter {
  actor: Actor;
  release: Release;
}

/** Every check that a mail must pass, so that its preview refuses what sending would. */
export async function planMail(planner: Planner, input: SendMailInput) {
  const { tx, now, actor, release } = planner;
  const sendAt = input.sendAt && input.sendAt > now ? input.sendAt : now;
  if (input.expiresAt && input.expiresAt <= sendAt)
    throw invalidField('input.expiresAt', say('afterSending'), 'afterStart');

  requireTimeZone('input.timeZone', input.timeZone);
  requirePublished(release, input.reward ?? {});
  const reward = totalReward(input.reward ?? {});
  requireWithinCeiling(actor, amountsIn(reward));
  const audience = await resolveAudience(planner, input.audience);
  return {
    sendAt,
    reward: isEmptyReward(reward) ? null : reward,
    translations: parseTranslations(input.translations, 'input.translations'),
    audience,
    maintenanceId: isEmptyReward(reward) ? null : await findWindowId(tx, audience, input.maintenanceId),
  };
}

export async function previewMail(planner: Planner, input: SendMailInput): Promise<MailPreview> {
  const plan = await planMail(planner, input);
  const { audience, reward, sendAt } = plan;
  const { count: recipientCount, isEstimate } = await countAudience(planner, audience, sendAt);
  const line = (id: string, each: number) => ({ id, each, total: each * recipientCount });
  return {
    recipientCount,
    isEstimate,
    unknownNames: audience.unknownNames,
    held: await readsHold(planner.tx),
    earlierGift: reward && (await findEarlierGift(planner.tx, planner.now, plan)),
    currencies: reward?.currencies.map(({ currencyId, amount }) => line(currencyId, amount)) ?? [],
    items: reward?.items.map(({ itemId, quantity }) => line(itemId, quantity)) ?? [],
  };
}
