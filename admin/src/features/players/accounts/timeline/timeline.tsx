import { PagedCard, useCan } from '../../../../console';
import { graphql } from '../../../../generated';
import { usePlayerText } from '../messages';
import { TimelineItem } from './timeline-item';

const TimelineQuery = graphql(`
  query PlayerTimeline($accountId: ID!, $personal: Boolean!, $after: String) {
    page: timeline(accountId: $accountId, first: 20, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        at
        kind
        label {
          en
          zh
        }
        actorName
        reason
        targetType
        targetId
        details
        before
        after
        address @include(if: $personal)
      }
    }
  }
`);

export function Timeline({ accountId }: { accountId: string }) {
  const t = usePlayerText();
  const personal = useCan()('personal.read');
  return (
    <PagedCard
      title={t('timeline')}
      query={TimelineQuery}
      variables={{ accountId, personal }}
      empty={<p className="p-4 text-muted">{t('noEntries')}</p>}
    >
      {(entries) => (
        <ol aria-label={t('timeline')} className="p-4">
          {entries.map((entry) => (
            <TimelineItem key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
    </PagedCard>
  );
}
