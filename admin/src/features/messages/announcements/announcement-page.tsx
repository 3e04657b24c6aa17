import { ActionButtons, MessageEditor, RecordDetails, ResourceFrame, useCan } from '../../../console';
import type { Source } from '../../../fields';
import { Card, toast } from '../../../ui';
import { AnnouncementForm } from './announcement-form';
import { StateCell } from './list-parts';
import { useText } from './messages';

export default function AnnouncementPage({ source, id }: { source: Source; id: string }) {
  const t = useText();
  const can = useCan();
  const state = source.fields.find(({ name }) => name === 'state');
  const facts = source.fields.filter(({ name }) => ['startsAt', 'endsAt', 'important'].includes(name));
  return (
    <ResourceFrame
      narrow
      source={source}
      id={id}
      badge={(record) => (
        <>
          {state && <StateCell field={state} value={record.state} />}
          <span className="text-muted">{t('readBy', { count: record.readCount })}</span>
        </>
      )}
      actions={(record) => <ActionButtons source={source} record={record} />}
    >
      {(record, reload) =>
        can('messages.write') ? (
          <AnnouncementForm
            record={record}
            onSaved={() => reload().then(() => toast.success(t('saved')))}
            onConflict={reload}
          />
        ) : (
          <>
            <Card>
              <MessageEditor readOnly value={record} onChange={() => undefined} />
            </Card>
            <RecordDetails source={{ ...source, fields: facts }} record={record} />
          </>
        )
      }
    </ResourceFrame>
  );
}
