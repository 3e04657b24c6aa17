import { Link, useMatch } from 'react-router';
import { formatTime, Icon, useLanguage } from '../../../ui';
import { useMaintenance } from './documents';
import { useText } from './messages';

export function MaintenanceBanner() {
  const t = useText();
  const language = useLanguage();
  const isOnItsPage = useMatch('/maintenance');
  const current = useMaintenance().maintenance?.current;
  if (!current) return null;
  return (
    <aside
      aria-label={t('closed')}
      className="flex items-center gap-2 border-b bg-warning-soft px-4 py-2 font-medium text-warning sm:px-8"
    >
      <Icon name="wrench" />
      <p>{current.endsAt ? t('bannerUntil', { time: formatTime(current.endsAt, language) }) : t('banner')}</p>
      {!isOnItsPage && (
        <Link to="/maintenance" className="ml-auto whitespace-nowrap underline">
          {t('manage')}
        </Link>
      )}
    </aside>
  );
}
