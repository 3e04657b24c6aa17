import { useState } from 'react';
import type { Row, Source } from '../../fields';
import { graphql } from '../../generated';
import { Badge, Button, EmptyState, Time, toast } from '../../ui';
import { FieldDiff } from '../diff/field-diff';
import { ConfirmDialog } from '../form/confirm-dialog';
import { useWrite } from '../use-write';
import { useRowText } from './messages';
import { PagedCard } from '../list/paged-card';

const RowHistoryQuery = graphql(`
  query RowHistory($collection: String!, $id: ID!, $after: String) {
    page: rowHistory(collection: $collection, id: $id, first: 20, after: $after) {
      nodes {
        revision
        event
        authorName
        at
        data
        fields {
          field
          before
          after
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

/** `row` is absent when the row has been deleted. */
export function RowHistory({ source, id, row }: { source: Source; id: string; row?: Row }) {
  const t = useRowText();
  const write = useWrite();
  const [revision, setRevision] = useState<number>();
  const { restore } = source.writes;
  return (
    <>
      <PagedCard
        query={RowHistoryQuery}
        variables={{ collection: source.name, id }}
        empty={<EmptyState icon="history" title={t('noHistory')} description={t('noHistoryHint')} />}
      >
        {(entries) => (
          <ol className="divide-y">
            {entries.map((entry) => (
              <li key={entry.revision} className="space-y-2 p-4">
                <div className="flex min-h-7 flex-wrap items-center gap-x-2.5 gap-y-1">
                  <Badge tone={entry.event === 'DELETED' ? 'danger' : 'accent'}>{t(entry.event)}</Badge>
                  <span className="font-medium">{entry.authorName}</span>
                  <span className="text-muted">
                    <Time value={entry.at} />
                  </span>
                  <span className="ml-auto text-xs text-muted">{t('revision', { revision: entry.revision })}</span>
                  {restore && entry.data != null && entry.revision !== row?.revision && (
                    <Button size="sm" icon="rotate-ccw" onClick={() => setRevision(entry.revision)}>
                      {t('restore')}
                    </Button>
                  )}
                </div>
                <FieldDiff collection={source.name} changes={entry.fields} />
              </li>
            ))}
          </ol>
        )}
      </PagedCard>
      {restore && revision !== undefined && (
        <ConfirmDialog
          title={t('restoreTitle', { revision })}
          description={t('restoreHint')}
          confirmLabel={t('restore')}
          onClose={() => setRevision(undefined)}
          onConfirm={() =>
            write(restore, { id, toRevision: revision, revision: row?.revision }).then(() =>
              toast.success(t('restored')),
            )
          }
        />
      )}
    </>
  );
}
