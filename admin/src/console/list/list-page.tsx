import { useSearchParams } from 'react-router';
import { useLocalize, type Row, type Source } from '../../fields';
import { ButtonLink, Page } from '../../ui';
import { ActionButtons } from '../actions/action-buttons';
import { DeleteButton } from '../collection/delete-button';
import { useNewRowLabel } from '../collection/messages';
import { Slots } from '../slots';
import { listVariables, readListState } from './list-params';
import { RecordTable } from './record-table';

export function ListPage({ source }: { source: Source }) {
  const localize = useLocalize();
  const newLabel = useNewRowLabel(source);
  const [params] = useSearchParams();
  const query = listVariables(source, { ...readListState(source, params), sortBy: undefined, cursors: [] });
  const deleteButton = (rows: Row[]) => <DeleteButton source={source} rows={rows} />;
  const actions = (
    <>
      <Slots type={source.typeName} place="listActions" query={query} />
      <ActionButtons source={source} />
      {source.writes.create && (
        <ButtonLink to={`${source.path}/new`} variant="primary" icon="plus">
          {newLabel}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page title={localize(source.label)} description={source.help && localize(source.help)} actions={actions}>
      <Slots type={source.typeName} place="list" query={query} />
      <RecordTable source={source} bulkActions={source.writes.deleteMany && deleteButton} />
    </Page>
  );
}
