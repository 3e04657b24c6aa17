import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useParams } from 'react-router';
import { LeaveGuard, Loading, NotFound } from '../../../console';
import { useCollection, useLocalize, type Source } from '../../../fields';
import { Badge, Page } from '../../../ui';
import { gridApi } from './editing/grid-api';
import { GridSession } from './editing/session';
import { useGridText } from './messages';
import { Workspace } from './view/workspace';

function CollectionGrid({ source }: { source: Source }) {
  const t = useGridText();
  const name = useLocalize()(source.label);
  const client = useApolloClient();
  const [session] = useState(() => new GridSession(gridApi(client, source.name)));
  const state = useSyncExternalStore(session.subscribe, session.getState);
  // Rows are read again when their table is declared anew. Cells that are not yet saved stay.
  const shape = JSON.stringify(source.fields);
  useEffect(() => session.load(), [session, shape]);
  return (
    <Page
      title={t('title', { name })}
      back={{ to: source.path, label: name }}
      badge={!source.writes.update && <Badge>{t('readOnly')}</Badge>}
    >
      {state.loaded ? (
        <Workspace source={source} session={session} state={state} />
      ) : (
        <Loading error={state.failure} onRetry={session.load} />
      )}
      {state.unsaved.length > 0 && <LeaveGuard />}
    </Page>
  );
}

export default function GridPage() {
  const source = useCollection(useParams().collection);
  return source && !source.singleton ? <CollectionGrid key={source.name} source={source} /> : <NotFound />;
}
