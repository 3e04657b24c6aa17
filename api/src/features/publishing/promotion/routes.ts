import { requirePermission } from '../../../core/actor';
import { invoke } from '../../../core/command';
import type { Context } from '../../../graphql/context';
import { bytesOf, type Route } from '../../../routing';
import { applyPromotion } from './apply';
import { knownReleases } from './marks';
import { Known, parseLine, readRequest } from './offer';
import { planPromotion } from './plan';
import { reportOf } from './report';
import { writeOffer } from './write-offer';

const MAX_OFFER_BYTES = 128 * 2 ** 20;
const MAX_MARKS_BYTES = 8 * 2 ** 20;

/** A plan shows the target's values, so writing alone is not enough. */
async function plan({ services, content, actor }: Context, body: Buffer) {
  requirePermission(actor, 'content.read');
  const { offer, choices } = await readRequest(body);
  const planned = await planPromotion(content, services.db.client, await content.draft(), offer, choices);
  if (planned.reshaping.length > 0) requirePermission(actor, 'content.declare');
  return { offer, choices, planned };
}

/** In the order in which the command line calls them. The second is the source's, and the others the target's. */
export const promotionRoutes: Route[] = [
  {
    method: 'GET',
    path: '/admin/promotion/known',
    access: 'content.read',
    answer: ({ services }) => knownReleases(services.db.client),
  },
  {
    method: 'POST',
    path: '/admin/promotion/offer',
    access: 'content.read',
    fileBytes: MAX_MARKS_BYTES,
    async answer({ services }, request, reply) {
      const offer = await writeOffer(services, parseLine(Known, bytesOf(request).toString()));
      return reply.type('application/x-ndjson').send(offer);
    },
  },
  {
    method: 'POST',
    path: '/admin/promotion/preview',
    access: 'content.write',
    fileBytes: MAX_OFFER_BYTES,
    async answer(context, request) {
      const { offer, planned } = await plan(context, bytesOf(request));
      return reportOf(planned, offer, context.services.config);
    },
  },
  {
    method: 'POST',
    path: '/admin/promotion/apply',
    access: 'content.write',
    fileBytes: MAX_OFFER_BYTES,
    async answer(context, request) {
      const { services, actor, caller } = context;
      const { offer, choices, planned } = await plan(context, bytesOf(request));
      const source = { source: offer.name, release: offer.version };
      const invocation = { actor, address: caller.address, action: 'promoteContent', audited: true, arguments: source };
      const applied = await invoke(services, invocation, (run) =>
        run((command) => applyPromotion(command, offer, choices, planned)),
      );
      return reportOf(applied, offer, services.config);
    },
  },
];
