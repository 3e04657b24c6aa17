import { Link } from 'react-router';
import { asList, recordPath, useCatalog, type CellProps } from '../../../fields';
import { graphql } from '../../../generated';
import type { NamedOverlayFragment } from '../../../generated/graphql';

graphql(`
  fragment NamedOverlay on ServedOverlay {
    id
    name
    kind
    campaignId
  }
`);

const TYPES = { CAMPAIGN: 'Campaign', EXPERIMENT: 'Experiment', TEST: 'ChangeSet' };

export function OverlayLink({ overlay: { id, name, kind, campaignId } }: { overlay: NamedOverlayFragment }) {
  // Only among resources, since a studio's own table may have one of these names.
  const source = useCatalog().resources.find(({ typeName, detail }) => typeName === TYPES[kind] && detail);
  if (!source) return <span className="wrap-anywhere">{name}</span>;
  return (
    <Link to={recordPath(source, campaignId ?? id)} className="link wrap-anywhere">
      {name}
    </Link>
  );
}

const MOST_IN_LIST = 2;

/** The uppermost comes first. */
export function OverlaysCell({ value, compact }: Pick<CellProps, 'value' | 'compact'>) {
  const overlays = (asList(value) as NamedOverlayFragment[]).toReversed();
  const shown = compact ? overlays.slice(0, MOST_IN_LIST) : overlays;
  const others = overlays.slice(shown.length);
  return (
    <ul className={compact ? 'max-w-28 text-xs' : undefined}>
      {shown.map((overlay) => (
        <li key={overlay.id} title={overlay.name} className={compact ? 'truncate' : undefined}>
          <OverlayLink overlay={overlay} />
        </li>
      ))}
      {others.length > 0 && (
        <li title={others.map(({ name }) => name).join('\n')} className="text-muted">
          +{others.length}
        </li>
      )}
    </ul>
  );
}
