import { asRow, Unparsed, type Field, type Row } from '../../../../fields';
import { readNames, type NameList } from './name-list';

export const RECIPIENT_KINDS = ['one', 'list', 'filter', 'segment', 'everyone'] as const;

/** Holds the input of every kind, so that trying another kind loses nothing. */
export interface Recipients {
  kind: (typeof RECIPIENT_KINDS)[number];
  player: string;
  list: NameList;
  filter: Row;
  segmentId: string;
  includeLaterSignUps: boolean;
}

/** A time that cannot be read must be corrected: leaving it out would widen the audience. */
function instantOf(text: string | null) {
  if (!text) return null;
  // An offset's plus sign arrives as a space when the link did not escape it.
  return new Date(text.replace(/(T[\d:.]+) /, '$1+')).toJSON() || new Unparsed('', 'time');
}

export function recipientsFromLink(params: URLSearchParams): Recipients {
  const [from, to] = [instantOf(params.get('activeFrom')), instantOf(params.get('activeTo'))];
  const active = from || to ? { from, to } : null;
  const segmentId = params.get('segment') ?? '';
  return {
    kind: active ? 'filter' : segmentId ? 'segment' : 'one',
    player: params.get('player') ?? '',
    list: { text: '' },
    filter: { active },
    segmentId,
    includeLaterSignUps: false,
  };
}

/** An end that is not yet a value stands in for its range, which is where the form looks for one. */
function givenRanges(filter: Row) {
  const given = Object.entries(filter).filter(([, range]) => range);
  const checked = given.map(
    ([name, range]) => [name, Object.values(asRow(range)).find((end) => end instanceof Unparsed) ?? range] as const,
  );
  return given.length > 0 ? Object.fromEntries(checked) : null;
}

/** In the shape of `AudienceInput`. What this kind needs is null until it is given. */
export function toAudience({ kind, player, list, filter, segmentId, includeLaterSignUps }: Recipients): Row {
  if (kind === 'everyone') return { everyone: true, includeLaterSignUps };
  if (kind === 'filter') return { filter: givenRanges(filter) };
  if (kind === 'segment') return { segmentId: segmentId || null };
  const names = kind === 'list' ? readNames(list).names : [player.trim()].filter(Boolean);
  return { players: names.length > 0 ? names : null };
}

/** The schema's audience field, cut down to the keys of this audience, all of them required. */
export function requiringKeysOf(audience: Row, field: Field): Field {
  const fields = field.fields?.filter(({ name }) => name in audience).map((child) => ({ ...child, required: true }));
  return { ...field, fields };
}
