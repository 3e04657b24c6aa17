import type { Actor } from '../../../core/actor';
import { isCancellable } from '../../../core/background';
import { maskPersonalText } from '../../../core/command';
import type { EmailDelivery, Prisma } from '../../../core/database';
import { notFound } from '../../../core/errors';
import { mapConnection } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { containing, pageInDatabase, withinTimes } from '../../../graphql/page-in-database';
import type { EmailDeliveryListArgs, EmailDeliveryView } from './delivery-types';
import { explainFailure } from './failure-detail';
import { isRedeliverable } from './send-email';

const seesAddresses = (actor: Actor) => actor.permissions.has('personal.read');

function toView({ actor, services }: Context, delivery: EmailDelivery): EmailDeliveryView {
  const { state, dueAt, maskedSubject, body, failureDetail } = delivery;
  return {
    ...delivery,
    ...(!seesAddresses(actor) && { subject: maskedSubject, body: maskPersonalText(body) }),
    failureDetail: failureDetail === null ? null : explainFailure(failureDetail),
    nextTryAt: state === 'RETRYING' ? dueAt : null,
    redeliverable: Boolean(services.smtp) && isRedeliverable(state),
    cancellable: isCancellable(state),
    repeatable: Boolean(services.smtp) && state === 'SENT',
  };
}

function matching(actor: Actor, search: string | null | undefined): Prisma.EmailDeliveryWhereInput {
  const text = containing(search);
  if (!text) return {};
  return seesAddresses(actor) ? { OR: [{ subject: text }, { address: text }] } : { maskedSubject: text };
}

export async function listDeliveries(context: Context, args: EmailDeliveryListArgs) {
  const { emailDelivery } = context.services.db.client;
  const page = await pageInDatabase<EmailDelivery, Prisma.EmailDeliveryWhereInput>(args, {
    where: {
      ...matching(context.actor, args.search),
      accountId: args.accountId ?? undefined,
      state: args.filter?.state ?? undefined,
      createdAt: withinTimes(args.filter?.createdAt),
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => emailDelivery.findMany(seek),
    count: (capped) => emailDelivery.count(capped),
  });
  return mapConnection(page, (delivery) => toView(context, delivery));
}

export async function findDelivery(context: Context, id: string): Promise<EmailDeliveryView | null> {
  const delivery = await context.services.db.client.emailDelivery.findUnique({ where: { id } });
  return delivery && toView(context, delivery);
}

export async function requireDelivery(context: Context, id: string): Promise<EmailDeliveryView> {
  const delivery = await findDelivery(context, id);
  if (!delivery) throw notFound('email', id);
  return delivery;
}
