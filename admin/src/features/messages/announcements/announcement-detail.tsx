import { detail, FactsCard, MessageEditor, useCan } from '../../../console';
import { Card, toast } from '../../../ui';
import { AnnouncementForm } from './announcement-form';
import { useText } from './messages';

export const announcementDetail = detail('Announcement', {
  badges: [
    'state',
    function ReadBy({ record }) {
      const t = useText();
      return <span className="text-muted">{t('readBy', { count: record.readCount })}</span>;
    },
  ],
  main: [
    function Announcement({ source, record, reload }) {
      const t = useText();
      const can = useCan();
      const onSaved = () => reload().then(() => toast.success(t('saved')));
      if (can('messages.write')) {
        return (
          <>
            <AnnouncementForm record={record} onSaved={onSaved} onConflict={reload} />
            {record.timeZone && <FactsCard source={source} record={record} facts={['startsAt', 'endsAt']} />}
          </>
        );
      }
      return (
        <>
          <Card>
            <MessageEditor readOnly value={record} onChange={() => undefined} />
          </Card>
          <FactsCard source={source} record={record} facts={['startsAt', 'endsAt', 'segmentId', 'important']} />
        </>
      );
    },
  ],
});
