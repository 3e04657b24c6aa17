import { PagedCard, RowUserList } from '../../../console';
import { graphql } from '../../../generated';
import { Badge } from '../../../ui';
import { useText } from './messages';

const UsesQuery = graphql(`
  query PictureUses($id: ID!, $after: String) {
    page: pictureUses(id: $id, after: $after) {
      nodes {
        collection
        rowId
        title
        path
        inDraft
        inChangeSet
        live
        lastVersion
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function PictureUses({ id }: { id: string }) {
  const t = useText();
  const empty = <p className="p-4 text-muted">{t('unused')}</p>;
  return (
    <PagedCard title={t('usedBy')} query={UsesQuery} variables={{ id }} empty={empty}>
      {(uses) => (
        <RowUserList
          users={uses}
          badges={({ inDraft, inChangeSet, live, lastVersion }) => (
            <>
              {live && <Badge tone="success">{t('live')}</Badge>}
              {inDraft && <Badge tone="accent">{t('draft')}</Badge>}
              {inChangeSet && <Badge tone="accent">{t('changeSet')}</Badge>}
              {!live && lastVersion && <Badge>{t('until', { version: lastVersion })}</Badge>}
            </>
          )}
        />
      )}
    </PagedCard>
  );
}
