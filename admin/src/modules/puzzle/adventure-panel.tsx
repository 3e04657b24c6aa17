import { useQuery } from '@apollo/client/react';
import { Loading, type SlotProps } from '../../console';
import { asText } from '../../fields';
import { graphql } from '../../generated';
import { Card, Fact, Facts } from '../../ui';
import { Gauge, References } from './facts';
import { useProgressText } from './messages';

const AdventureQuery = graphql(`
  query PlayerAdventure($accountId: ID!) {
    adventureProgress(accountId: $accountId) {
      level
      experience
      experienceToNext
      health
      maxHealth
      enrolledChapterIds
      completedChapterIds
      defeatedEncounterIds
      battle {
        encounterId
        turn
        hearts
      }
    }
  }
`);

export function AdventurePanel({ record }: SlotProps) {
  const t = useProgressText();
  const { data, error, refetch } = useQuery(AdventureQuery, { variables: { accountId: asText(record?.id) } });
  const adventure = data?.adventureProgress;
  if (adventure === null) return null;
  return (
    <Card title={t('adventure')}>
      {adventure ? (
        <Facts layout="columns">
          <Gauge label={t('adventureLevel')} value={adventure.level} />
          <Gauge label={t('experience')} value={adventure.experience} of={adventure.experienceToNext} />
          <Gauge label={t('health')} value={adventure.health} of={adventure.maxHealth} />
          <Fact label={t('completed')}>
            <References type="Chapter" ids={adventure.completedChapterIds} />
          </Fact>
          <Fact label={t('enrolled')}>
            <References
              type="Chapter"
              ids={adventure.enrolledChapterIds.filter((id) => !adventure.completedChapterIds.includes(id))}
            />
          </Fact>
          <Fact label={t('defeated')}>
            <References type="Encounter" ids={adventure.defeatedEncounterIds} />
          </Fact>
          <Fact label={t('battle')}>
            <References type="Encounter" ids={adventure.battle ? [adventure.battle.encounterId] : []} />
            {adventure.battle && <p className="mt-1 text-xs text-muted">{t('battleState', adventure.battle)}</p>}
          </Fact>
        </Facts>
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
    </Card>
  );
}
