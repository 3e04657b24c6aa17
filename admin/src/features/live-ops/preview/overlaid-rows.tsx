import { ChangeBadge, FieldDiff } from '../../../console';
import { FieldValue, PlannedRowsContext, useCollection, useLocalize } from '../../../fields';
import { graphql } from '../../../generated';
import type { NamedOverlayFragment, RowUnderOverlaysFragment } from '../../../generated/graphql';
import { Card } from '../../../ui';
import { OverlayLink } from '../../publishing/provenance';
import { useText } from './messages';

graphql(`
  fragment RowUnderOverlays on OverlaidRow {
    collection
    rowId
    title
    kind
    values {
      field
      before
      after
      setBy {
        ...NamedOverlay
      }
      overridden {
        value
        overlay {
          ...NamedOverlay
        }
      }
    }
  }
`);

type Value = RowUnderOverlaysFragment['values'][number];

/** Values with one story, such as those of an added row, are told together. */
function groupsOf(values: Value[]): Value[][] {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = value.overridden.length > 0 ? value.field : value.setBy.map(({ id }) => id).join();
    groups.set(key, [...(groups.get(key) ?? []), value]);
  }
  return [...groups.values()];
}

function SetBy({ overlays }: { overlays: NamedOverlayFragment[] }) {
  const t = useText();
  return (
    <p className="flex flex-wrap gap-x-2">
      <span className="text-muted">{t('setBy')}</span>
      {overlays.map((overlay) => (
        <OverlayLink key={overlay.id} overlay={overlay} />
      ))}
    </p>
  );
}

function OverlaidRow({ row: { collection, title, kind, values } }: { row: RowUnderOverlaysFragment }) {
  const t = useText();
  const localize = useLocalize();
  const source = useCollection(collection);
  const overriddenIn = ({ field: name, overridden }: Value) =>
    overridden.map(({ overlay, value }) => {
      const field = source?.fields.find((each) => each.name === name);
      return (
        <div key={overlay.id} className="flex flex-wrap gap-x-2">
          <span className="text-muted">{t('overrides')}</span>
          <OverlayLink overlay={overlay} />
          {field && (
            <del className="text-muted">
              <FieldValue field={field} value={value} compact />
            </del>
          )}
        </div>
      );
    });
  return (
    <article aria-label={title} className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-2.5">
        <h3 className="min-w-0 font-medium wrap-anywhere">{title}</h3>
        <ChangeBadge kind={kind} />
        <span className="ml-auto text-xs text-muted">{source && localize(source.label)}</span>
      </div>
      {groupsOf(values).map((group, at) => (
        <div key={at} className="space-y-1">
          <FieldDiff collection={collection} changes={group} />
          <div className="space-y-0.5 text-xs">
            <SetBy overlays={group[0]?.setBy ?? []} />
            {group.map(overriddenIn)}
          </div>
        </div>
      ))}
    </article>
  );
}

export function OverlaidRows({ rows, total }: { rows: RowUnderOverlaysFragment[]; total: number }) {
  const t = useText();
  if (rows.length === 0) return null;
  return (
    <Card flush title={t('overlaid')}>
      <PlannedRowsContext value={true}>
        <div className="divide-y">
          {rows.map((row) => (
            <OverlaidRow key={`${row.collection}/${row.rowId}`} row={row} />
          ))}
          {total > rows.length && (
            <p className="px-4 py-3 text-muted">{t('moreRows', { count: total - rows.length })}</p>
          )}
        </div>
      </PlannedRowsContext>
    </Card>
  );
}
