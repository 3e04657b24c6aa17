import { Link } from 'react-router';
import { ChangeBadge, FieldDiff, useChangeView } from '../../../../console';
import { pictureField, recordPath, useCollection } from '../../../../fields';
import type { ChangedRowFragment } from '../../../../generated/graphql';
import { Checkbox } from '../../../../ui';
import { useChangesText } from './messages';
import { RowPicture } from './row-picture';
import type { Selection } from './use-selection';

interface ChangedRowProps {
  row: ChangedRowFragment;
  /** Whole added and removed rows start folded, so that a long list stays readable. */
  folded: boolean;
  selection?: Selection;
  unlinked?: boolean;
}

export const changeAnchor = (key: string) => `change-${key}`;

export function ChangedRow({ row, folded, selection, unlinked }: ChangedRowProps) {
  const t = useChangesText();
  const source = useCollection(row.collection);
  const view = useChangeView(row.collection);
  const path = source ? recordPath(source, row.rowId) : view?.pathOf(row.rowId);
  const diff = <FieldDiff collection={row.collection} changes={row.fields} />;
  return (
    <article
      id={changeAnchor(row.key)}
      tabIndex={-1}
      aria-label={row.title}
      className="space-y-2 px-4 py-3 focus:outline-2 focus:-outline-offset-2 focus:outline-accent"
    >
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        {selection && (
          <Checkbox
            aria-label={t('select', { title: row.title })}
            checked={selection.has(row.key)}
            onChange={(event) => selection.set([row.key], event.target.checked)}
          />
        )}
        {source && pictureField(source) && <RowPicture source={source} row={row} />}
        <h3 className="min-w-0 font-medium wrap-anywhere">
          {path && !unlinked && row.kind !== 'REMOVED' ? (
            <Link to={path} className="hover:underline">
              {row.title}
            </Link>
          ) : (
            row.title
          )}
        </h3>
        <ChangeBadge kind={row.kind} />
        <span className="ml-auto text-xs text-muted">{row.authorNames.join(', ')}</span>
      </div>
      {folded && !view && row.kind !== 'CHANGED' ? (
        <details className="space-y-2">
          <summary className="w-fit text-xs text-muted hover:text-ink">
            {t('showFields', { count: row.fields.length })}
          </summary>
          {diff}
        </details>
      ) : (
        diff
      )}
    </article>
  );
}
