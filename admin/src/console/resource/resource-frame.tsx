import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useLocalize, useRecordTitle, type Row, type Source } from '../../fields';
import { Card, Page } from '../../ui';
import { Loading } from '../loading';
import { NotFound } from '../not-found';
import { useRecord } from '../use-record';

interface ResourceFrameProps {
  source: Source;
  id: string;
  narrow?: boolean;
  badge?: (record: Row) => ReactNode;
  actions: (record: Row) => ReactNode;
  children: (record: Row, reload: () => Promise<Row | undefined>) => ReactNode;
}

/** Loads a record, and draws its page's title, and its loading, error and not-found states. */
export function ResourceFrame({ source, id, narrow, badge, actions, children }: ResourceFrameProps) {
  const localize = useLocalize();
  const { record, error, refetch } = useRecord(source, id);
  const title = useRecordTitle(source, record ?? undefined);
  const [wasShown, setWasShown] = useState(false);
  if (record && !wasShown) setWasShown(true);
  // An action on this page may have deleted the record.
  if (record === null) return wasShown ? <Navigate to={source.path} replace /> : <NotFound />;
  return (
    <Page
      narrow={narrow}
      title={title ?? localize(source.singular)}
      back={{ to: source.path, label: localize(source.label) }}
      badge={record && badge?.(record)}
      actions={record && actions(record)}
    >
      {record ? (
        children(record, async () => (await refetch()).data?.result ?? undefined)
      ) : (
        <Card flush>
          <Loading error={error} onRetry={refetch} />
        </Card>
      )}
    </Page>
  );
}
