import { useCatalog, type Source } from '../../fields';
import { ActionButtons } from '../actions/action-buttons';
import { DetailLayout } from './detail-layout';
import { RecordDetails } from './record-details';
import { ResourceFrame } from './resource-frame';

export function ResourcePage({ source, id }: { source: Source; id: string }) {
  const hasSide = useCatalog().panels.some(({ on, by }) => on === source.typeName && !by);
  return (
    <ResourceFrame
      narrow={!hasSide}
      source={source}
      id={id}
      actions={(record) => <ActionButtons source={source} record={record} shown={hasSide ? 4 : 3} />}
    >
      {(record) => (
        <DetailLayout type={source.typeName} record={record}>
          <RecordDetails source={source} record={record} />
        </DetailLayout>
      )}
    </ResourceFrame>
  );
}
