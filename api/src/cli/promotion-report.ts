import { countOf, truncate } from '../core/text';
import type { PromotionReport } from '../features/publishing/promotion';

const LONGEST_VALUE = 300;
const CONTEXT = 40;
const KEPT_LISTED = 20;

const SIGNS = { ADDED: '+', CHANGED: '~', REMOVED: '-' };

const REASONS = {
  changed: 'both have changed it',
  pending: "the target's draft has a pending edit",
  rolledBack: 'the target has rolled back a promotion of this row',
  fieldRemoved: 'the source has removed this field, in which the target has a value of its own',
  noBase: 'the two differ, and no earlier promotion tells which is newer',
};

const show = (value: unknown) =>
  value === undefined || value === null ? '(none)' : truncate(JSON.stringify(value), LONGEST_VALUE);

/** Two long texts are shown from shortly before where they part. */
function showBoth(one: unknown, other: unknown): [string, string] {
  if (typeof one !== 'string' || typeof other !== 'string') return [show(one), show(other)];
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const from = (text: string) => show(shared > LONGEST_VALUE / 2 ? `…${text.slice(shared - CONTEXT)}` : text);
  return [from(one), from(other)];
}

/** A title is somebody's text, so it is quoted and cannot move the terminal's cursor. */
const named = (address: string, title: string) =>
  address.split('/')[1] === title ? address : `${address} ${JSON.stringify(title)}`;

/** Two lists by the items that only one has, unless just their order differs. */
function describeField({ path, before, after }: PromotionReport['changes'][number]['fields'][number]): string[] {
  const only = (list: unknown, other: unknown, sign: string) => {
    if (!Array.isArray(list) || !Array.isArray(other)) return [];
    const others = other.map((item) => JSON.stringify(item));
    const isOwn = (item: unknown) => {
      const at = others.indexOf(JSON.stringify(item));
      return at < 0 || others.splice(at, 1).length === 0;
    };
    const asLine = (item: unknown) => (path === 'sdl' ? String(item).replace(/\p{Cc}/gu, ' ') : show(item));
    return list.filter(isOwn).map((item) => `      ${sign} ${asLine(item)}`);
  };
  const items = [...only(before, after, '-'), ...only(after, before, '+')];
  return items.length > 0 ? [`    ${path}:`, ...items] : [`    ${path}: ${showBoth(before, after).join(' -> ')}`];
}

export const describeChanges = ({ changes }: PromotionReport): string[] =>
  changes.flatMap(({ address, title, kind, fields }) => [
    `${SIGNS[kind]} ${named(address, title)}`,
    ...fields.flatMap(describeField),
  ]);

export function describeConflict({
  address,
  title,
  reason,
  source,
  target,
  winner,
}: PromotionReport['conflicts'][number]): string {
  const lead = winner
    ? `Settled for the ${winner} at ${named(address, title)}.`
    : `Conflict at ${named(address, title)}: ${REASONS[reason]}.`;
  const [ofSource, ofTarget] = showBoth(source, target);
  return `${lead}\n    source: ${ofSource}\n    target: ${ofTarget}`;
}

function listed(addresses: string[], lead: string): string[] {
  if (addresses.length === 0) return [];
  const more = addresses.length > KEPT_LISTED ? ` and ${addresses.length - KEPT_LISTED} more` : '';
  return [`${lead}: ${addresses.slice(0, KEPT_LISTED).join(', ')}${more}.`];
}

export const describeRest = ({ kept, leftOut, pictures }: PromotionReport): string[] => [
  ...(pictures.length > 0 ? [`${countOf(pictures.length, 'picture')} to copy.`] : []),
  ...listed(kept, `The target keeps changes of its own in ${countOf(kept.length, 'row')}`),
  ...listed(leftOut, 'Left out until a later promotion'),
];
