import { useQuery } from '@apollo/client/react';
import { ActionButtons, Loading, type SlotProps } from '../../console';
import { asText, useSourceOfType } from '../../fields';
import { graphql } from '../../generated';
import { Card, Fact, Facts } from '../../ui';
import { Gauge, References } from './facts';
import { useProgressText } from './messages';

const PuzzleQuery = graphql(`
  query PlayerPuzzle($accountId: ID!) {
    puzzleProgress(accountId: $accountId) {
      currentLevelId
      completedCount
      levelCount
    }
  }
`);

const ACTIONS = ['setPuzzleProgress', 'resetPuzzleProgress'];

export function PuzzlePanel({ record }: SlotProps) {
  const t = useProgressText();
  const source = useSourceOfType('Account');
  const { data, error, refetch } = useQuery(PuzzleQuery, { variables: { accountId: asText(record?.id) } });
  const progress = data?.puzzleProgress;
  if (progress === null) return null;
  const actions = source && !record?.erasedAt && (
    <div className="flex flex-wrap gap-2">
      <ActionButtons
        source={{ ...source, actions: source.actions.filter(({ operation }) => ACTIONS.includes(operation.name)) }}
        record={record}
      />
    </div>
  );
  return (
    <Card title={t('puzzle')} actions={actions}>
      {progress ? (
        <Facts layout="columns">
          <Gauge label={t('cleared')} value={progress.completedCount} of={progress.levelCount} />
          <Fact label={t('currentLevel')}>
            {progress.currentLevelId ? <References type="Level" ids={[progress.currentLevelId]} /> : t('noLevelLeft')}
          </Fact>
        </Facts>
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
    </Card>
  );
}
