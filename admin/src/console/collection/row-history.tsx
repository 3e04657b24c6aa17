import { useState } from 'react';
import type { Row, Source } from '../../fields';
import { Badge, Button, Time, toast } from '../../ui';
import { FieldDiff } from '../diff/field-diff';
import { ConfirmDialog } from '../form/confirm-dialog';
import type { RowsProps } from '../panels/declaration';
import { listPanel } from '../panels/list-panel';
import type { RowOf } from '../schema/names';
import { useWrite } from '../write/use-write';
import { useRowText } from './messages';

interface Subject {
  source: Pick<Source, 'name' | 'writes'>;
  id: string;
  /** Absent when the row has been deleted. */
  row?: Row;
}

export const RowHistory = listPanel({
  query: 'rowHistory',
  args: ({ source, id }: Subject) => ({ collection: source.name, id }),
  title: false,
  fields: ['revision', 'event', 'authorName', 'at', 'data', 'fields'],
  pageSize: 20,
  empty: {
    icon: 'history',
    title: { en: 'No edits yet', zh: '暂无编辑记录' },
    hint: {
      en: 'Each save is listed here, with who changed what.',
      zh: '每次保存都会记录在这里，包括修改人和修改内容。',
    },
  },
  Rows: Revisions,
});

function Revisions({ rows, owner: { source, id, row } }: RowsProps<RowOf<'rowHistory'>, Subject>) {
  const t = useRowText();
  const write = useWrite();
  const [revision, setRevision] = useState<number>();
  const { restore } = source.writes;
  return (
    <>
      <ol className="divide-y">
        {rows.map((entry) => (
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
