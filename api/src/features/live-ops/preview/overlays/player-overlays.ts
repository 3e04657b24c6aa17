import { notFound } from '../../../../core/errors';
import type { Context } from '../../../../graphql/context';
import { judgeSegments } from './judge-segments';
import { standingsOn } from './standings';
import type { OverlayStanding, Verdict } from './types';

const SHOWN: Verdict[] = ['SERVED', 'CONTROL', 'WITHHELD'];

export async function playerOverlays({ services, actor }: Context, accountId: string): Promise<OverlayStanding[]> {
  const { db, content, catalog, clock } = services;
  const account = await db.client.account.findUnique({ where: { id: accountId }, select: { erasedAt: true } });
  if (!account) throw notFound('account', accountId);
  if (account.erasedAt) return [];
  const [base, at] = [content.overlays.live, clock.now()];
  const judge = (ids: string[]) => judgeSegments(db.client, { content: base, catalog, now: at }, actor, ids, accountId);
  const { standings } = await standingsOn(services, { base, at, isPast: false, changeSets: [] }, { accountId, judge });
  return standings.filter(({ verdict }) => SHOWN.includes(verdict));
}
