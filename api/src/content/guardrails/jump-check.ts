import { flatMapPaced } from '../../core/pace';
import { readDirective } from '../../graphql/directives/read';
import type { Content } from '../state/content';
import { DEFAULT_JUMP_FACTOR } from '../model/types';
import type { Proposal, PublishCheck } from '../releases/review';
import { titleOf, type RowChange } from '../rows';
import type { ContentProblem } from '../validation/validate-rows';
import { numberPairs, type NumberPair } from './number-pairs';
import { formatNumber, warningAt, type Warning } from './warning';

/** How many times larger or smaller. Leaving zero has no measure, and reaching it is beyond any. */
function distance(from: number | null, to: number | null): number {
  if (!from || to === null) return 1;
  return Math.max(Math.abs(from / to), Math.abs(to / from));
}

/** The allowance is for fractions: 0.35 / 0.07 comes out just under 5. */
export function isJump(from: number | null, to: number | null, factor = DEFAULT_JUMP_FACTOR): boolean {
  return distance(from, to) >= factor - 1e-9;
}

function nameOf(contents: Content[], { typeName, id }: NonNullable<NumberPair['about']>): string {
  const names = contents.flatMap((content) => {
    const collection = content.model.findByTypeName(typeName);
    const row = collection && content.table(collection.plural).get(id);
    return row ? [titleOf(collection, row)] : [];
  });
  return names[0] ?? id;
}

function fromLive({ path, factor, before, after }: NumberPair, name?: string): Warning | undefined {
  if (before === null || after === null || !isJump(before, after, factor)) return undefined;
  const [from, to] = [formatNumber(before), formatNumber(after)];
  const [en, zh] = after < before ? ['falls', '降至'] : ['rises', '升至'];
  return {
    rule: 'jump',
    path,
    params: { before, after },
    text: [
      `${en} from ${from} to ${to}${name ? ` (${name})` : ''}`,
      `从 ${from} ${zh} ${to}${name ? `（${name}）` : ''}`,
    ],
  };
}

function fromBase({ path, factor, before, after, base }: NumberPair): Warning | undefined {
  if (base?.after == null || after === null || !isJump(base.after, after, factor)) return undefined;
  if (distance(base.after, after) <= distance(base.before, before)) return undefined;
  const [value, against] = [formatNumber(after), formatNumber(base.after)];
  const label = readDirective(base.field.node, 'label')?.zh ?? base.field.name;
  const [en, zh] = after < base.after ? ['under', '低于'] : ['over', '高于'];
  return {
    rule: 'farFromBase',
    path,
    params: { before, after, base: base.after },
    text: [`is ${value}, far ${en} the ${base.field.name} of ${against}`, `为 ${value}，远${zh}${label} ${against}`],
  };
}

export function jumpsIn({ live, next }: Proposal, { collection, before, data }: RowChange): ContentProblem[] {
  if (!data) return [];
  const spec = next.model.get(collection);
  return numberPairs(spec, before ? [before] : [], [data]).flatMap((pair) => {
    const warning = fromLive(pair, pair.about && nameOf([next, live], pair.about)) ?? fromBase(pair);
    return warning ? [warningAt(spec, data, warning)] : [];
  });
}

/** Gives `@warnOnJump` its effect, in every collection. */
export const numbersDoNotJump: PublishCheck = async (proposal) => ({
  warnings: await flatMapPaced(proposal.changes, (change) => jumpsIn(proposal, change)),
});
