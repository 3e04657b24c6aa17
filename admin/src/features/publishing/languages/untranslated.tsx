import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { Loading, Pager, useLanguageName, usePaging } from '../../../console';
import { describePath, useCollection, useLocalize } from '../../../fields';
import { graphql } from '../../../generated';
import type { UntranslatedTextsQuery } from '../../../generated/graphql';
import { Card, EmptyState, Segments, Table, Td, Th, Tr } from '../../../ui';
import { useText } from './messages';

const UntranslatedTexts = graphql(`
  query UntranslatedTexts($language: String!, $first: Int, $after: String) {
    untranslatedTexts(language: $language, first: $first, after: $after) {
      nodes {
        collection
        rowId
        title
        path
        text
      }
      pageInfo {
        hasNextPage
        endCursor
      }
      totalCount
    }
  }
`);

function TextRow({
  collection,
  rowId,
  title,
  path,
  text,
}: UntranslatedTextsQuery['untranslatedTexts']['nodes'][number]) {
  const source = useCollection(collection);
  const localize = useLocalize();
  if (!source) return null;
  return (
    <Tr>
      <Td>
        <Link
          to={source.singleton ? source.path : `${source.path}/${encodeURIComponent(rowId)}`}
          className="font-medium text-accent hover:underline"
        >
          {source.singleton ? localize(source.label) : title}
        </Link>
      </Td>
      <Td className="text-muted">
        {localize(source.singular)} › {describePath(source.fields, path, localize)}
      </Td>
      <Td className="w-1/3 max-w-0 truncate">{text}</Td>
    </Tr>
  );
}

export function Untranslated({
  tags,
  tag,
  onChoose,
}: {
  tags: string[];
  tag: string;
  onChoose: (tag: string) => void;
}) {
  const t = useText();
  const nameOf = useLanguageName();
  const paging = usePaging();
  const { data, previousData, error, refetch } = useQuery(UntranslatedTexts, {
    variables: { language: tag, ...paging.variables },
  });
  const page = (data ?? previousData)?.untranslatedTexts;
  const options = tags.map((value) => ({ value, label: nameOf(value) }));
  return (
    <Card
      flush
      title={t('untranslated')}
      actions={<Segments label={t('language')} value={tag} options={options} onChange={onChoose} />}
    >
      {!page && <Loading error={error} onRetry={refetch} />}
      {page?.totalCount === 0 && <EmptyState icon="check" title={t('complete', { name: nameOf(tag) })} />}
      {page && page.totalCount > 0 && (
        <>
          <Table label={t('untranslated')}>
            <thead>
              <tr>
                <Th>{t('row')}</Th>
                <Th>{t('field')}</Th>
                <Th>{t('text')}</Th>
              </tr>
            </thead>
            <tbody>
              {page.nodes.map((node) => (
                <TextRow key={`${node.collection}/${node.rowId}/${node.path}`} {...node} />
              ))}
            </tbody>
          </Table>
          <Pager paging={paging} page={page} busy={!data} always />
        </>
      )}
    </Card>
  );
}
