import { titleOf, useLocalize, type Source } from '../../fields';
import { Card, Page } from '../../ui';
import { ActionButtons } from '../actions/action-buttons';
import { Loading } from '../loading';
import { NotFound } from '../not-found';
import { Slots } from '../slots';
import { useRecord } from '../use-record';
import { RecordDetails } from './record-details';

export function ResourcePage({ source, id }: { source: Source; id: string }) {
  const localize = useLocalize();
  const { record, error, refetch } = useRecord(source, id);
  if (record === null) return <NotFound />;
  return (
    <Page
      narrow
      title={record ? titleOf(source, record) : localize(source.singular)}
      back={{ to: source.path, label: localize(source.label) }}
      actions={record && <ActionButtons source={source} record={record} />}
    >
      {record ? (
        <>
          <RecordDetails source={source} record={record} />
          <Slots type={source.typeName} place="detail" record={record} />
        </>
      ) : (
        <Card flush>
          <Loading error={error} onRetry={refetch} />
        </Card>
      )}
    </Page>
  );
}
