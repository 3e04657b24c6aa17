import { useCan, useViewer } from '../../console';
import { useCatalog } from '../../fields';
import { Page } from '../../ui';
import { ConnectGame } from './connect-game';
import { useOverviewText } from './messages';
import { RecentReleases } from './recent-releases';
import { ReleaseStatus } from './release-status';
import { Shortcuts } from './shortcuts';

export function OverviewPage() {
  const t = useOverviewText();
  const { username } = useViewer();
  const readsContent = useCan()('content.read');
  const { collections, resources } = useCatalog();
  return (
    <Page narrow title={t('title')} description={t('signedIn', { username })}>
      {readsContent && <ReleaseStatus />}
      <Shortcuts title={t('collections')} sources={collections} />
      <Shortcuts title={t('records')} sources={resources} />
      {readsContent && <RecentReleases />}
      <ConnectGame />
    </Page>
  );
}
