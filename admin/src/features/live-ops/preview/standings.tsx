import { useCatalog, useLocalize, useSourceOfType, type Field } from '../../../fields';
import { graphql } from '../../../generated';
import type { OverlayVerdict, StandingFragment } from '../../../generated/graphql';
import { Badge, Time, type Tone } from '../../../ui';
import { OverlayLink } from '../../publishing/provenance';
import { useText } from './messages';

graphql(`
  fragment Standing on OverlayStanding {
    overlay {
      ...NamedOverlay
    }
    verdict
    opensAt
    segmentName
    conditions {
      trait
      of
      operator
      value
    }
  }
`);

const TONES: Partial<Record<OverlayVerdict, Tone>> = {
  SERVED: 'success',
  CONTROL: 'accent',
  HELD: 'warning',
  AWAITING_APPROVAL: 'warning',
};

const partOf = (fields: Field[] | undefined, list: string) => fields?.find(({ name }) => name === list)?.item?.fields;

/** The schema's words for a value of the enum in one of these fields. */
function useWords(fields: Field[] | undefined, field: string) {
  const localize = useLocalize();
  const options = fields?.find(({ name }) => name === field)?.options;
  return (value: string) => localize(options?.find((each) => each.value === value)?.label ?? { en: value, zh: value });
}

function Why({ standing: { verdict, opensAt, segmentName: name, conditions } }: { standing: StandingFragment }) {
  const t = useText();
  const comparison = useWords(partOf(useSourceOfType('Segment')?.fields, 'conditions'), 'operator');
  if (opensAt)
    return (
      <>
        {t('opens')} <Time value={opensAt} />
      </>
    );
  if (verdict === 'WITHHELD') return t('leftOff');
  if (!name) return null;
  if (conditions.length === 0) return t('noSuchSegment', { name });
  const words = conditions.map(({ trait, of, operator, value }) =>
    [trait, of && `(${of})`, comparison(operator), value].filter(Boolean).join(' '),
  );
  return `${t(verdict === 'NOT_IN_SEGMENT' ? 'fails' : 'meets', { name })} ${words.join(' · ')}`;
}

/** The uppermost comes first. */
export function Standings({ standings }: { standings: StandingFragment[] }) {
  const catalog = useCatalog();
  // A viewer may have just one of the two queries.
  const fields =
    catalog.sourceOf('playerOverlays')?.fields ?? partOf(catalog.sourceOf('startUpPreview')?.fields, 'standings');
  const verdictOf = useWords(fields, 'verdict');
  const kindOf = useWords(fields?.find(({ name }) => name === 'overlay')?.fields, 'kind');
  return (
    <ul className="divide-y">
      {standings.toReversed().map((standing) => (
        <li key={standing.overlay.id} className="px-4 py-2.5">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <OverlayLink overlay={standing.overlay} />
            <span className="mr-auto text-xs text-muted">{kindOf(standing.overlay.kind)}</span>
            <Badge tone={TONES[standing.verdict]}>{verdictOf(standing.verdict)}</Badge>
          </div>
          <p className="mt-0.5 wrap-anywhere text-muted empty:hidden">
            <Why standing={standing} />
          </p>
        </li>
      ))}
    </ul>
  );
}
