import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { Loading, POLLING } from '../../../console';
import { Thumbnail } from '../../../fields';
import { Badge, Card, EmptyState, Page, Table, Td, Th, Tr } from '../../../ui';
import { WorldQuery } from './documents';
import { useLiveText } from './messages';
import { Outdated, PlayerName } from './parts';

const MOST_NAMES = 12;

export function WorldPage() {
  const t = useLiveText();
  const { data, previousData, error, refetch } = useQuery(WorldQuery, POLLING);
  const maps = (data ?? previousData)?.worldMaps;
  const count = maps?.reduce((sum, { playerCount }) => sum + playerCount, 0) ?? 0;
  return (
    <Page
      title={t('world')}
      description={t('worldHelp')}
      badge={maps && <Badge tone={count > 0 ? 'success' : 'neutral'}>{t('playerCount', { count })}</Badge>}
    >
      {maps && error && <Outdated error={error} />}
      <Card flush>
        {!maps && <Loading error={error} onRetry={refetch} />}
        {maps?.length === 0 && <EmptyState icon="map" title={t('noMaps')} description={t('noMapsHelp')} />}
        {maps && maps.length > 0 && (
          <Table label={t('world')}>
            <thead>
              <tr>
                <Th className="w-64">{t('map')}</Th>
                <Th className="w-20 text-right">{t('players')}</Th>
                <Th className="pl-8">{t('who')}</Th>
              </tr>
            </thead>
            <tbody>
              {maps.map(({ id, name, iconUrl, playerCount, players }) => (
                <Tr key={id}>
                  <Td>
                    <Link
                      to={`/world/${encodeURIComponent(id)}`}
                      className="link flex items-center gap-2.5 font-medium"
                    >
                      <Thumbnail url={iconUrl} className="size-8" />
                      {name}
                    </Link>
                  </Td>
                  <Td className="text-right tabular-nums">{playerCount}</Td>
                  <Td className="pl-8">
                    <span className="flex flex-wrap gap-x-4 gap-y-1 text-muted">
                      {players.slice(0, MOST_NAMES).map((player) => (
                        <PlayerName key={player.characterId} player={player} />
                      ))}
                      {playerCount > MOST_NAMES && <span>{t('more', { count: playerCount - MOST_NAMES })}</span>}
                      {playerCount === 0 && t('nobody')}
                    </span>
                  </Td>
                </Tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
    </Page>
  );
}
