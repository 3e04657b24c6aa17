import type { Context } from '../../../graphql/context';
import type { AttentionCheck, Concern } from '../../../hooks/feature';
import { WORST_FIRST, type AttentionItem } from './types';

/** A check that breaks neither hides the others nor passes for good news. */
async function ask({ services, actor }: Context, check: AttentionCheck): Promise<Concern | null> {
  try {
    return await check.find(services, actor);
  } catch (error) {
    services.log.error({ err: error, kind: check.kind }, 'An attention check failed');
    return {
      severity: 'WARNING',
      text: [`"${check.kind}" could not be checked. See the server's log`, `无法检查“${check.kind}”，请查看服务器日志`],
      path: '/',
    };
  }
}

export async function listAttention(context: Context): Promise<AttentionItem[]> {
  const { services, actor } = context;
  const checks = services.features.flatMap(({ attention = [] }) => attention);
  const items: AttentionItem[] = [];
  for (const check of checks.filter(
    ({ permission }) => permission === 'signedIn' || actor.permissions.has(permission),
  )) {
    const concern = await ask(context, check);
    if (concern) items.push({ ...concern, kind: check.kind, en: concern.text[0], zh: concern.text[1] });
  }
  return items.sort((a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
}
