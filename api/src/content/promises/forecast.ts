import type { Message } from '../../core/messages';
import { mistakeAt, type Mistake } from '../model/mistake';
import type { ContentModel } from '../model/model';
import type { Release } from '../state/release';
import { brokenPromises, noticesOf } from './compare';
import { renew } from './renew';

/** What publishing the declarations of `model` would mean for the clients of the live release. */
export function forecastForClients(live: Release, model: ContentModel): { mistakes: Mistake[]; notices: Message[] } {
  if (model.stamp === live.model.stamp) return { mistakes: [], notices: [] };
  const [before, after] = [live.promises, renew(live.promises, model, { retiresDeprecated: true })];
  return {
    mistakes: brokenPromises(before, after, model).map(({ node, message }) => mistakeAt(node, message)),
    notices: noticesOf(before, after, model),
  };
}
