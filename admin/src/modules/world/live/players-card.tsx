import { useState } from 'react';
import { OfferButtons, type Offer } from '../../../console';
import { asText } from '../../../fields';
import { Badge, Card, EmptyState, Input, Table, Td, Th, Tr } from '../../../ui';
import type { LivePlayer } from './documents';
import { useLiveText } from './messages';
import { HealthBar, PlayerName } from './parts';
import { useAccountDialog } from './use-account-dialog';

const MOST_ROWS = 50;

const OFFERS: Offer[] = (['mutePlayer', 'kickPlayer'] as const).map((mutation) => ({
  mutation,
  name: ({ name }) => asText(name),
}));

interface PlayersCardProps {
  players: LivePlayer[];
  pointedAt?: string;
  onPoint: (characterId?: string) => void;
}

export function PlayersCard({ players, pointedAt, onPoint }: PlayersCardProps) {
  const t = useLiveText();
  const [search, setSearch] = useState('');
  // Held here, so that the dialog stays when its player leaves the map.
  const { start, dialog } = useAccountDialog();
  const found = players.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const matesOf = ({ partyId, characterId }: LivePlayer) =>
    players.filter((other) => partyId && other.partyId === partyId && other.characterId !== characterId);

  return (
    <Card
      flush
      title={t('players')}
      actions={
        <div className="w-48">
          <Input
            type="search"
            aria-label={t('find')}
            placeholder={t('find')}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
      }
    >
      {found.length === 0 && <EmptyState icon="users" title={t(players.length > 0 ? 'noMatch' : 'nobodyHere')} />}
      {found.length > 0 && (
        <Table label={t('players')}>
          <thead>
            <tr>
              {(['character', 'level', 'health', 'position', 'party', 'guild'] as const).map((column) => (
                <Th key={column}>{t(column)}</Th>
              ))}
              <Th>
                <span className="sr-only">{t('actions')}</span>
              </Th>
            </tr>
          </thead>
          <tbody className="tabular-nums">
            {found.slice(0, MOST_ROWS).map((player) => (
              <Tr
                key={player.characterId}
                className={player.characterId === pointedAt ? 'bg-subtle' : undefined}
                onPointerEnter={() => onPoint(player.characterId)}
                onPointerLeave={() => onPoint(undefined)}
                onFocus={() => onPoint(player.characterId)}
              >
                <Td className="font-medium">
                  <PlayerName player={player} />
                </Td>
                <Td>{player.level}</Td>
                <Td className="w-36">
                  {player.health > 0 ? (
                    <>
                      {player.health} / {player.maxHealth}
                      <HealthBar of={player} className="w-24 bg-hover" />
                    </>
                  ) : (
                    <Badge tone="danger">{t('dead')}</Badge>
                  )}
                </Td>
                <Td className="w-28 whitespace-nowrap text-muted">
                  {Math.round(player.x)}, {Math.round(player.y)}
                </Td>
                <Td>
                  {matesOf(player)
                    .map(({ name }) => name)
                    .join(', ') || (player.partyId ? t('matesElsewhere') : '—')}
                </Td>
                <Td>{player.guildName ?? '—'}</Td>
                <Td>
                  <div className="flex justify-end gap-2">
                    <OfferButtons
                      offers={OFFERS}
                      subject={{ id: player.accountId, name: player.name }}
                      size="sm"
                      onStart={start}
                    />
                  </div>
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      )}
      {found.length > MOST_ROWS && (
        <p className="border-t px-4 py-2 text-muted">{t('narrow', { count: found.length - MOST_ROWS })}</p>
      )}
      {dialog}
    </Card>
  );
}
