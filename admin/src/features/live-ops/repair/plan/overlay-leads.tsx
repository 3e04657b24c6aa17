import { useQuery } from '@apollo/client/react';
import { Loading } from '../../../../console';
import type { Row } from '../../../../fields';
import { graphql } from '../../../../generated';
import { Button, Card } from '../../../../ui';
import { LeadRow } from '../lead-row';
import { useRepairText } from '../messages';

const IncidentsQuery = graphql(`
  query OverlayIncidents($overlayId: ID!) {
    overlayIncidents(overlayId: $overlayId) {
      title
      cause
      subjectId
      playerCount
      amountBefore
      amount
      paidEach
      overlay {
        id
        name
      }
    }
  }
`);

export function OverlayLeads({ overlayId, onChoose }: { overlayId: string; onChoose: (choices: Row) => void }) {
  const t = useRepairText();
  const { data, error, refetch } = useQuery(IncidentsQuery, { variables: { overlayId } });
  const leads = data?.overlayIncidents;
  return (
    <Card flush title={t('overlayLeads')}>
      {!leads && <Loading error={error} onRetry={refetch} />}
      {leads?.length === 0 && <p className="px-4 py-3 text-muted">{t('noLeads')}</p>}
      <ul className="-mt-px">
        {leads?.map(({ paidEach, overlay, ...lead }, at) => (
          <LeadRow key={at} lead={lead} when={overlay.name}>
            {(label) => (
              <Button
                size="sm"
                variant="primary"
                icon="hammer"
                aria-label={label}
                onClick={() =>
                  onChoose({ cause: lead.cause, subjectId: lead.subjectId, paidEach, overlayId: overlay.id })
                }
              >
                {t('repair')}
              </Button>
            )}
          </LeadRow>
        ))}
      </ul>
    </Card>
  );
}
