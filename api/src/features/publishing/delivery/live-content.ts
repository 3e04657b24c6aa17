import { wholeRows, type Release } from '../../../content';
import { requirePermission } from '../../../core/actor';
import { invalidField, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Context } from '../../../graphql/context';
import { ReadyResponse, type Route } from '../../../routing';

/** A server that decides for a player serves it to them, so they are counted in its experiments. */
async function servedTo({ services, audiences, actor }: Context, id: unknown): Promise<Release> {
  requirePermission(actor, 'players.read');
  if (typeof id !== 'string' || !/^[\w-]+$/.test(id)) throw invalidField('accountId', say('oneAccountId'));
  if ((await services.db.client.account.count({ where: { id, erasedAt: null } })) === 0) throw notFound('account', id);
  return audiences.serve(id, 0);
}

/** The admin API's queries give the draft. This is what players are served, and what is kept from them. */
export const liveContentRoute: Route = {
  method: 'GET',
  path: '/admin/live-content',
  access: 'content.read',
  async answer(context, { query }) {
    const { accountId } = query as { accountId?: unknown };
    const release = accountId === undefined ? context.content.live : await servedTo(context, accountId);
    return context.services.published.through<never>(release, 'whole', async () => {
      const tables: Record<string, unknown> = {};
      for (const table of release.model.collections) tables[table.plural] = await wholeRows(release, table);
      return ReadyResponse.of(JSON.stringify({ version: release.clientVersion, tables }));
    });
  },
};
