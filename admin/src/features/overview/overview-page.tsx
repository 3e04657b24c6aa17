import { useCan, useFeatures, useViewer } from '../../console';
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
  const can = useCan();
  const readsContent = can('content.read');
  const homeItems = useFeatures().flatMap((feature) => feature.homeItems ?? []);
  const { collections, resources } = useCatalog();
  return (
    <Page narrow title={t('title')} description={t('signedIn', { username })}>
      {homeItems.map(({ permission, component: Item }, at) => can(permission) && <Item key={at} />)}
      {readsContent && <ReleaseStatus />}
      <Shortcuts title={t('collections')} sources={collections} />
      <Shortcuts title={t('records')} sources={resources} />
      {readsContent && <RecentReleases />}
      <ConnectGame />
    </Page>
  );
}
