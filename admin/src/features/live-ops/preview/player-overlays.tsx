import { useQuery } from '@apollo/client/react';
import { useCan, type SlotProps } from '../../../console';
import { asText } from '../../../fields';
import { graphql } from '../../../generated';
import { ButtonLink, Card, ErrorState } from '../../../ui';
import { useText } from './messages';
import { Standings } from './standings';

const OverlaysQuery = graphql(`
  query PlayerOverlays($accountId: ID!) {
    playerOverlays(accountId: $accountId) {
      ...Standing
    }
  }
`);

/** Left out for a player who is served the live release as it is. */
export function PlayerOverlays({ record }: SlotProps) {
  const t = useText();
  const can = useCan();
  const accountId = asText(record?.id);
  const { data, error, refetch } = useQuery(OverlaysQuery, { variables: { accountId } });
  if (!error && !data?.playerOverlays.length) return null;
  const preview = can('content.read') && (
    <ButtonLink size="sm" icon="eye" to={`/preview?player=${encodeURIComponent(accountId)}`}>
      {t('title')}
    </ButtonLink>
  );
  return (
    <Card flush title={t('overlays')} actions={preview}>
      {error ? <ErrorState error={error} onRetry={refetch} /> : <Standings standings={data?.playerOverlays ?? []} />}
    </Card>
  );
}
