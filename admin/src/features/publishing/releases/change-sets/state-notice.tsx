import { Link } from 'react-router';
import { Alert } from '../../../../ui';
import type { ChangeSet } from './documents';
import { useChangeSetText } from './messages';
import { PublishedNotice } from './published-notice';

/** Says what happens next, or what happened. */
export function StateNotice({ set }: { set: ChangeSet }) {
  const t = useChangeSetText();
  const { state, releaseVersion: version, closerName: name, closingReason, review } = set;
  if (set.campaignId && state !== 'PUBLISHED') {
    return (
      <Alert tone={set.closedAt ? 'neutral' : 'accent'}>
        {t(set.closedAt ? 'campaignEnded' : 'inCampaign')}{' '}
        <Link to={`/campaigns/${set.campaignId}`} className="font-medium underline">
          {t('viewCampaign')}
        </Link>
      </Alert>
    );
  }
  switch (state) {
    case 'AWAITING_APPROVAL':
      return <Alert tone="accent">{t(set.viewerMayApprove ? 'awaitsYou' : 'awaitsOther')}</Alert>;
    case 'SCHEDULED':
      return <Alert tone="accent">{t('scheduled')}</Alert>;
    case 'TESTING':
      return <Alert tone="accent">{t('testing', { count: set.testers.length })}</Alert>;
    case 'HELD':
      return (
        <Alert tone="neutral" title={t('held')}>
          {t(review.errors.length > 0 ? 'heldByErrors' : 'heldForDecision')}
        </Alert>
      );
    case 'PUBLISHED':
      return <PublishedNotice title={t('published', { version })} version={version} />;
    case 'OUTDATED':
      return <Alert tone="neutral">{t('outdated')}</Alert>;
    default:
      return (
        <Alert tone="neutral" title={t(state === 'REJECTED' ? 'rejected' : 'withdrawn', { name })}>
          {closingReason}
        </Alert>
      );
  }
}
