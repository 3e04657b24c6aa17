import { badgeCell } from '../../../fields';
import { ButtonLink } from '../../../ui';
import { useText } from './messages';

export const StateCell = badgeCell({ LIVE: 'success', SCHEDULED: 'accent', OFF: 'warning' });

export function NewAnnouncementLink() {
  const t = useText();
  return (
    <ButtonLink to="/announcements/new" variant="primary" icon="plus">
      {t('new')}
    </ButtonLink>
  );
}
