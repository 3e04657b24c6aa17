import { useQuery } from '@apollo/client/react';
import type { SlotProps } from '../../../console';
import { asList, asText, useSourceOfType } from '../../../fields';
import { graphql } from '../../../generated';
import type { ReleaseIncidentsQuery } from '../../../generated/graphql';
import { ButtonLink, Card, ErrorState } from '../../../ui';
import { hasMoved, LeadRow } from './lead-row';
import { useRepairText } from './messages';
import { planPath } from './plan/choices';

const IncidentsQuery = graphql(`
  query ReleaseIncidents($version: Int!) {
    releaseIncidents(version: $version) {
      isRolledBack
      leads {
        title
        cause
        subjectId
        fromVersion
        toVersion
        playerCount
        amountBefore
        paidEach
        amount
      }
    }
  }
`);

/** On a mail or a gift code that has paid somebody. */
export function GiftRepairCard({ type, record }: SlotProps) {
  const t = useRepairText();
  const isMail = type === 'Mail';
  const count = Number(isMail ? record?.claimedCount : record?.redemptionCount);
  if (!record?.reward || count === 0) return null;
  return (
    <Card title={t(isMail ? 'wrongMail' : 'wrongCode')}>
      <p className="mb-3 text-muted">{t(isMail ? 'wrongMailHelp' : 'wrongCodeHelp', { count })}</p>
      <ButtonLink icon="hammer" to={planPath({ cause: isMail ? 'MAIL' : 'GIFT_CODE', subjectId: asText(record.id) })}>
        {t('repair')}
      </ButtonLink>
    </Card>
  );
}

/** On a campaign, an experiment, or a change set that has testers. */
export function OverlayRepairCard({ type, record }: SlotProps) {
  const t = useRepairText();
  // A studio's own table may have the name of one of them.
  const isBuiltIn = useSourceOfType(type)?.kind === 'resource';
  if (!isBuiltIn || (type === 'ChangeSet' && asList(record?.testers).length === 0)) return null;
  return (
    <Card title={t('wrongOverlay')}>
      <p className="mb-3 text-muted">{t('wrongOverlayHelp')}</p>
      <ButtonLink icon="hammer" to={planPath({ overlayId: asText(record?.id) })}>
        {t('repair')}
      </ButtonLink>
    </Card>
  );
}

/** On a release that was rolled back, and on the rollback itself. */
export function ReleaseRepairCard({ record }: SlotProps) {
  const t = useRepairText();
  const version = Number(record?.version);
  const { data, error, refetch } = useQuery(IncidentsQuery, { variables: { version } });
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  const isRollback = record?.kind === 'ROLLBACK';
  if (!data || !(isRollback || data.releaseIncidents.isRolledBack)) return null;

  const { leads } = data.releaseIncidents;
  const byHand = planPath({ fromVersion: isRollback ? record.previousVersion : version });
  return (
    <Card
      flush
      title={t(isRollback ? 'afterRollback' : 'rolledBack')}
      actions={
        <ButtonLink size="sm" to={byHand}>
          {t(leads.length > 0 ? 'repairOther' : 'repair')}
        </ButtonLink>
      }
    >
      <p className="px-4 py-3 text-muted">{t(leads.length > 0 ? 'leadsHelp' : 'noLeads')}</p>
      <ul>
        {leads.map((lead, at) => (
          <Lead key={at} lead={lead} />
        ))}
      </ul>
    </Card>
  );
}

function Lead({ lead }: { lead: ReleaseIncidentsQuery['releaseIncidents']['leads'][number] }) {
  const t = useRepairText();
  const { cause, subjectId, fromVersion, toVersion, amountBefore, paidEach } = lead;
  const rightAmount = hasMoved(lead) ? amountBefore : null;
  const to = planPath({ cause, subjectId, fromVersion, toVersion, paidEach, rightAmount });
  return (
    <LeadRow lead={lead} when={t(fromVersion === toVersion ? 'inVersion' : 'inVersions', { fromVersion, toVersion })}>
      {(label) => (
        <ButtonLink size="sm" variant="primary" icon="hammer" to={to} aria-label={label}>
          {t('repair')}
        </ButtonLink>
      )}
    </LeadRow>
  );
}
