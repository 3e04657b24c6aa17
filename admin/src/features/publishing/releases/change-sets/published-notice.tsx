import { Link } from 'react-router';
import { Alert } from '../../../../ui';
import { useChangeSetText } from './messages';

export function PublishedNotice({ title, version }: { title: string; version?: number | null }) {
  const t = useChangeSetText();
  return (
    <Alert tone="success" title={title}>
      <Link to={`/releases/${version}`} className="font-medium underline">
        {t('viewRelease')}
      </Link>
    </Alert>
  );
}
