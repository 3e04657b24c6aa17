import type { Source } from '../../fields';
import { ActionButtons } from '../actions/action-buttons';
import { DetailLayout } from './detail-layout';
import { RecordDetails } from './record-details';
import { ResourceFrame } from './resource-frame';

export function ResourcePage({ source, id }: { source: Source; id: string }) {
  return (
    <ResourceFrame
      narrow
      source={source}
      id={id}
      actions={(record) => <ActionButtons source={source} record={record} />}
    >
      {(record) => (
        <DetailLayout type={source.typeName} record={record}>
          <RecordDetails source={source} record={record} />
        </DetailLayout>
      )}
    </ResourceFrame>
  );
}
