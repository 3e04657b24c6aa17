import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useParams } from 'react-router';
import { Loading, POLLING } from '../../../console';
import { recordPath, Thumbnail, useCollection } from '../../../fields';
import { Badge, ButtonLink, Card, EmptyState, Page } from '../../../ui';
import { MapQuery, type LiveMap } from './documents';
import { MapView } from './map-view';
import { useLiveText } from './messages';
import { Outdated } from './parts';
import { PlayersCard } from './players-card';

/** In an order that holds still while the things come and go. */
function groups<Thing extends { name: string }>(things: Thing[], keyOf: (thing: Thing) => string) {
  const firsts = [...new Map(things.map((thing) => [keyOf(thing), thing]))];
  return firsts
    .map(([key, sample]) => ({ key, sample, all: things.filter((thing) => keyOf(thing) === key) }))
    .sort((a, b) => a.sample.name.localeCompare(b.sample.name));
}

function Census({ map: { monsters, drops, running } }: { map: LiveMap }) {
  const t = useLiveText();
  return (
    <div className="space-y-5">
      <Card title={t('monsters')}>
        {monsters.length === 0 && <p className="text-muted">{t(running ? 'noMonsters' : 'asleepHelp')}</p>}
        <ul aria-label={t('monsters')} className="space-y-2.5">
          {groups(monsters, ({ monsterId }) => monsterId).map(({ key, sample, all }) => (
            <li key={key} className="flex items-center gap-2.5">
              <Thumbnail url={sample.iconUrl} className="size-8" />
              <span className="min-w-0 flex-1">
                <span className="block truncate font-medium">{sample.name}</span>
                <span className="text-xs text-muted">
                  {t('fullHealth', { health: sample.maxHealth })} ·{' '}
                  {t('hurt', { count: all.filter(({ health, maxHealth }) => health < maxHealth).length })}
                </span>
              </span>
              <span className="tabular-nums">× {all.length}</span>
            </li>
          ))}
        </ul>
      </Card>
      <Card title={t('drops')}>
        {drops.length === 0 && <p className="text-muted">{t('noDrops')}</p>}
        <ul aria-label={t('drops')} className="space-y-1">
          {groups(drops, ({ name }) => name).map(({ key, all }) => (
            <li key={key} className="flex justify-between gap-2">
              {key} <span className="tabular-nums">× {all.reduce((sum, { quantity }) => sum + quantity, 0)}</span>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

export function MapPage() {
  const t = useLiveText();
  const { id = '' } = useParams();
  const maps = useCollection('maps');
  const [pointedAt, onPoint] = useState<string>();
  const query = useQuery(MapQuery, { ...POLLING, pollInterval: 1000, variables: { id } });
  const { data, previousData, error, refetch } = query;
  const map = (data ?? (previousData?.worldMap?.id === id ? previousData : undefined))?.worldMap;
  const back = { to: '/world', label: t('world') };

  if (!map) {
    return (
      <Page title={t('map')} back={back}>
        <Card flush>
          {map === null ? (
            <EmptyState icon="map" title={t('noSuchMap')} />
          ) : (
            <Loading error={error} onRetry={refetch} />
          )}
        </Card>
      </Page>
    );
  }
  return (
    <Page
      title={map.name}
      back={back}
      badge={
        <Badge tone={map.players.length > 0 ? 'success' : 'neutral'}>
          {t('playerCount', { count: map.players.length })}
        </Badge>
      }
      actions={
        maps && (
          <ButtonLink icon="map" to={recordPath(maps, id)}>
            {t('openMap')}
          </ButtonLink>
        )
      }
    >
      {error && <Outdated error={error} />}
      <div className="grid gap-5 xl:grid-cols-[minmax(0,1fr)_18rem]">
        <Card flush className="self-start bg-subtle!">
          <MapView {...{ map, pointedAt, onPoint }} />
        </Card>
        {/* The map sets the row's height, so that the players' buttons stay put while these lists grow. */}
        <div className="max-xl:order-last xl:h-0 xl:min-h-full xl:overflow-y-auto" tabIndex={0}>
          <Census map={map} />
        </div>
        <div className="min-w-0 xl:col-span-2">
          <PlayersCard players={map.players} {...{ pointedAt, onPoint }} />
        </div>
      </div>
    </Page>
  );
}
