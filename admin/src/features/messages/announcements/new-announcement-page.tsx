import { useNavigate } from 'react-router';
import { pastLeaveGuard } from '../../../console';
import { Page, toast } from '../../../ui';
import { AnnouncementForm } from './announcement-form';
import { useText } from './messages';

export default function NewAnnouncementPage() {
  const t = useText();
  const navigate = useNavigate();
  function finish() {
    toast.success(t('created'));
    return navigate('/announcements', pastLeaveGuard);
  }
  return (
    <Page narrow title={t('new')} back={{ to: '/announcements', label: t('list') }}>
      <AnnouncementForm onSaved={finish} />
    </Page>
  );
}
