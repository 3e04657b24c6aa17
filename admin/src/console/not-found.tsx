import { ButtonLink, Card, EmptyState, Page } from '../ui';
import { useConsoleText } from './messages';

export function NotFound() {
  const t = useConsoleText();
  return (
    <Page narrow title={t('notFound')}>
      <Card>
        <EmptyState icon="map" title={t('notFoundHint')} action={<ButtonLink to="/">{t('home')}</ButtonLink>} />
      </Card>
    </Page>
  );
}
