import { useQuery } from '@apollo/client/react';
import { Loading } from '../../../../console';
import { graphql } from '../../../../generated';
import { Card } from '../../../../ui';
import { useCharacterText } from '../messages';
import { SaveDiff } from './save-diff';

const TwoSavesQuery = graphql(`
  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {
    before: characterSaveData(characterId: $characterId, revision: $from)
    after: characterSaveData(characterId: $characterId, revision: $to)
  }
`);

export function SaveComparison(variables: { characterId: string; from: number; to: number }) {
  const t = useCharacterText();
  const { data, error, refetch } = useQuery(TwoSavesQuery, { variables });
  return (
    <Card flush title={t('comparing', variables)}>
      {data ? <SaveDiff before={data.before} after={data.after} /> : <Loading error={error} onRetry={refetch} />}
    </Card>
  );
}
