import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';
import { Icon } from '../../../ui';
import { useOverviewText } from './messages';

const DemoDataQuery = graphql(`
  query DemoData {
    hasDemoData
  }
`);

export function DemoBanner() {
  const t = useOverviewText();
  if (!useQuery(DemoDataQuery).data?.hasDemoData) return null;
  return (
    <aside
      aria-label={t('demo')}
      className="flex items-center gap-2 border-b bg-accent-soft px-4 py-1.5 text-accent sm:px-8"
    >
      <Icon name="sparkles" />
      <p>
        <strong className="mr-1.5 font-semibold">{t('demo')}</strong> {t('demoHelp')}
      </p>
    </aside>
  );
}
