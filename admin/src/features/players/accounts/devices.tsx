import { PagedCard, useActionDialog, useCan } from '../../../console';
import { useSourceOfType, type Source } from '../../../fields';
import { graphql } from '../../../generated';
import { Button, Icon, Time } from '../../../ui';
import { usePlayerText } from './messages';

const DevicesQuery = graphql(`
  query PlayerDevices($accountId: ID!, $personal: Boolean!, $after: String) {
    page: identities(accountId: $accountId, first: 5, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        provider
        platform
        lastUsedAt
        subject @include(if: $personal)
      }
    }
  }
`);

export function Devices({ accountId }: { accountId: string }) {
  const source = useSourceOfType('Identity');
  return source && <DeviceList source={source} accountId={accountId} />;
}

function DeviceList({ source, accountId }: { source: Source; accountId: string }) {
  const t = usePlayerText();
  const personal = useCan()('personal.read');
  const { start, dialog } = useActionDialog(source, []);
  const unlink = source.actions.find(({ operation }) => operation.name === 'unlinkIdentity');
  return (
    <>
      <PagedCard
        title={t('devices')}
        query={DevicesQuery}
        variables={{ accountId, personal }}
        empty={<p className="p-4 text-muted">{t('noDevices')}</p>}
      >
        {(identities) => (
          <ul className="divide-y">
            {identities.map(({ id, provider, platform, subject, lastUsedAt }) => {
              const isDevice = provider === 'device';
              const name = [isDevice ? t('device') : provider, platform, subject].filter(Boolean).join(' · ');
              return (
                <li key={id} className="flex items-center gap-3 px-4 py-2.5">
                  <Icon name={isDevice ? 'smartphone' : 'link'} className="text-muted" />
                  <div className="min-w-0 flex-1">
                    <p className="font-medium wrap-anywhere">{name}</p>
                    <p className="text-xs text-muted">
                      {t('lastUsed')} <Time value={lastUsedAt} compact />
                    </p>
                  </div>
                  {unlink && (
                    <Button size="sm" onClick={() => start(unlink, [{ id, provider: name }])}>
                      {t('unlink')}
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </PagedCard>
      {dialog}
    </>
  );
}
