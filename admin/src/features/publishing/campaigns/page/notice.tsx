import { Alert } from '../../../../ui';
import { Problems, PublishedNotice } from '../../releases';
import { useCampaignText } from '../messages';
import { Request, type Campaign } from './request';

function StateNotice({ record: { state, holds, changeSets, viewerMayApprove } }: { record: Campaign }) {
  const t = useCampaignText();
  const {
    closerName: name,
    closingReason,
    releaseVersion: version,
  } = changeSets.find((set) => set.state === state) ?? {};
  switch (state) {
    case 'AWAITING_APPROVAL':
      return <Alert tone="accent">{t(viewerMayApprove ? 'awaitsYou' : 'awaitsOther')}</Alert>;
    case 'HELD':
      return (
        <>
          <Problems kind="errors" title={t('held')} problems={holds} />
          <Alert tone="neutral">{t('heldHelp')}</Alert>
        </>
      );
    case 'PAUSED':
    case 'ON_HOLD':
      return <Alert tone="warning">{t(state === 'PAUSED' ? 'paused' : 'onHold')}</Alert>;
    case 'PUBLISHED':
      return <PublishedNotice title={t('published', { version })} version={version} />;
    case 'ENDED':
    case 'REJECTED':
      return closingReason ? (
        <Alert tone="neutral" title={t(state === 'ENDED' ? 'endedBy' : 'rejectedBy', { name })}>
          {closingReason}
        </Alert>
      ) : null;
    default:
      return null;
  }
}

/** Says why it is not served, and what waits for approval. */
export function CampaignNotice({ record }: { record: Campaign }) {
  const t = useCampaignText();
  return (
    <>
      <StateNotice record={record} />
      {record.request && (
        <Alert tone="accent" title={t(record.viewerMayApprove ? 'requestForYou' : 'requestForOther')}>
          <Request campaign={record} />
        </Alert>
      )}
    </>
  );
}
