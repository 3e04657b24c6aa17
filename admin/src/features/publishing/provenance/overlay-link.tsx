import { Link } from 'react-router';
import { recordPath, useCatalog, type CellProps } from '../../../fields';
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

export function OverlaysCell({ value, compact }: CellProps) {
  return (
    <ul className={compact ? 'max-w-56 min-w-28' : undefined}>
      {(value as NamedOverlayFragment[]).map((overlay) => (
        <li key={overlay.id} title={overlay.name} className={compact ? 'truncate' : undefined}>
          <OverlayLink overlay={overlay} />
        </li>
      ))}
    </ul>
  );
}
