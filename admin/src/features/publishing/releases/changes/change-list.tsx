import type { ChangeCountFragment, ChangedRowFragment } from '../../../../generated/graphql';
import { Card, Checkbox } from '../../../../ui';
import { CountBadges } from './change-counts';
import { ChangedRow } from './changed-row';
import { CollectionName, useCollectionLabel } from './collection-name';
import { useChangesText } from './messages';
import type { Selection } from './use-selection';

const MOST_UNFOLDED_ROWS = 5;

interface ChangeListProps {
  rows: ChangedRowFragment[];
  counts: ChangeCountFragment[];
  selection?: Selection;
  /** For changes that have not been made, whose rows may have no page. */
  unlinked?: boolean;
}

/** One page of changes, as a card per collection. */
export function ChangeList({ rows, counts, selection, unlinked }: ChangeListProps) {
  return [...new Set(rows.map((row) => row.collection))].map((collection) => (
    <ChangeGroup
      key={collection}
      collection={collection}
      rows={rows.filter((row) => row.collection === collection)}
      counts={counts}
      folded={rows.length > MOST_UNFOLDED_ROWS}
      selection={selection}
      unlinked={unlinked}
    />
  ));
}

type ChangeGroupProps = ChangeListProps & { collection: string; folded: boolean };

function ChangeGroup({ collection, rows, counts, folded, selection, unlinked }: ChangeGroupProps) {
  const t = useChangesText();
  const label = useCollectionLabel(collection);
  const count = counts.find((each) => each.collection === collection);
  const keys = rows.map((row) => row.key);
  const selected = keys.filter((key) => selection?.has(key)).length;
  const title = (
    <span className="flex items-center gap-2.5">
      {selection && (
        <Checkbox
          aria-label={t('selectGroup', { title: label })}
          checked={selected === keys.length}
          indeterminate={selected > 0 && selected < keys.length}
          onChange={(event) => selection.set(keys, event.target.checked)}
        />
      )}
      <CollectionName collection={collection} />
    </span>
  );
  return (
    <Card flush title={title} actions={count && <CountBadges count={count} />}>
      <div className="divide-y">
        {rows.map((row) => (
          <ChangedRow key={row.key} row={row} folded={folded} selection={selection} unlinked={unlinked} />
        ))}
      </div>
    </Card>
  );
}
