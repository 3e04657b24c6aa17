import { useQuery } from '@apollo/client/react';
import { listPanel, Loading, useCan, type Types } from '../../../console';
import { graphql } from '../../../generated';
import { Badge, Card, CopyButton, Fact, Facts, Page, Time } from '../../../ui';
import { StoreName } from './cells';
import { useText } from './messages';

const StoresQuery = graphql(`
  query PaymentStores {
    paymentStores {
      store
      app
      missingSettings
      notificationUrl
      checkedAt
    }
  }
`);

const EXAMPLES: Partial<Record<string, string>> = {
  APPLE_BUNDLE_ID: 'com.example.game',
  APPLE_APP_ID: '1234567890',
  APPLE_ROOT_CERTIFICATES: './AppleRootCA-G3.cer',
  APPLE_IAP_KEY_FILE: './SubscriptionKey.p8',
  GOOGLE_PLAY_PACKAGE_NAME: 'com.example.game',
  GOOGLE_PLAY_KEY_FILE: './service-account.json',
};

const ReviewVersions = listPanel({
  query: 'reviewVersions',
  explained: true,
  columns: ['version', 'store', 'addedAt'],
  empty: false,
  rowActions: [{ mutation: 'removeReviewVersion', look: 'plain' }],
});

function StoreCard({ store, app, missingSettings, notificationUrl, checkedAt }: Types['PaymentStoreSetup']) {
  const t = useText();
  const badge = <Badge tone={app ? 'success' : 'neutral'}>{t(app ? 'on' : 'off')}</Badge>;
  return (
    <Card title={<StoreName value={store} />} actions={badge}>
      <div className="space-y-3">
        {(app ?? notificationUrl) && (
          <Facts>
            {app && <Fact label={t('app')}>{app}</Fact>}
            {notificationUrl && (
              <Fact label={t('notificationUrl')}>
                <span className="flex items-center gap-1">
                  {notificationUrl}
                  <CopyButton text={notificationUrl} name={t('notificationUrl')} />
                </span>
              </Fact>
            )}
            {checkedAt && (
              <Fact label={t('checkedAt')}>
                <Time value={checkedAt} />
              </Fact>
            )}
          </Facts>
        )}
        {missingSettings.length > 0 && (
          <>
            <p className="text-muted">{t(app ? 'appleKey' : store)}</p>
            <pre className="rounded-md bg-subtle p-2.5 font-mono text-xs whitespace-pre-wrap">
              {missingSettings.map((name) => `${name}=${EXAMPLES[name] ?? '…'}`).join('\n')}
            </pre>
          </>
        )}
      </div>
    </Card>
  );
}

export default function StoresPage() {
  const t = useText();
  const { data, error, refetch } = useQuery(StoresQuery);
  const back = useCan()('economy.read')
    ? { to: '/payments', label: t('payments') }
    : { to: '/content/products', label: t('products') };
  return (
    <Page narrow back={back} title={t('stores')} description={t('storesHint')}>
      {!data && <Loading error={error} onRetry={refetch} />}
      {data?.paymentStores.map((setup) => (
        <StoreCard key={setup.store} {...setup} />
      ))}
      <ReviewVersions />
    </Page>
  );
}
