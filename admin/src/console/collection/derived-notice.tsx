import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { recordPath, ReferencedName, useCatalog, useLocalize } from '../../fields';
import { graphql } from '../../generated';
import { Alert } from '../../ui';
import { useRowText } from './messages';

const RowSourceQuery = graphql(`
  query RowSource($collection: String!, $id: ID!) {
    rowSource(collection: $collection, id: $id) {
      collection
      rowId
    }
  }
`);

export function DerivedNotice(row: { collection: string; id: string }) {
  const t = useRowText();
  const localize = useLocalize();
  const origin = useQuery(RowSourceQuery, { variables: row }).data?.rowSource;
  const source = useCatalog().collections.find(({ name }) => name === origin?.collection);
  return (
    <Alert tone="neutral" title={t('derived')}>
      {origin && source && (
        <>
          {t('derivedHint')}{' '}
          <Link to={recordPath(source, origin.rowId)} className="link">
            {source.singleton ? localize(source.label) : <ReferencedName source={source} id={origin.rowId} />}
          </Link>
        </>
      )}
    </Alert>
  );
}
