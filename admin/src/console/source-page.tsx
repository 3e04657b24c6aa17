import { useParams, useSearchParams } from 'react-router';
import type { Source } from '../fields';
import { NewRowPage } from './collection/new-row-page';
import { RowPage } from './collection/row-page';
import { useFeatures } from './feature';
import { ListPage } from './list/list-page';
import { NotFound } from './not-found';
import { ResourcePage } from './resource/resource-page';

const SINGLETON_ID = 'default';

/** Picks the page for `<source.path>/:id?`. */
export function SourcePage({ source }: { source: Source }) {
  const { id = source.singleton ? SINGLETON_ID : undefined } = useParams();
  const [params] = useSearchParams();
  const Custom = useFeatures().find((feature) => feature.detailPages?.[source.typeName])?.detailPages?.[
    source.typeName
  ];
  const { create } = source.writes;
  if (id === undefined) return <ListPage source={source} />;
  if (source.kind === 'collection' && id === 'new' && !params.has('existing'))
    return create ? <NewRowPage source={source} create={create} /> : <NotFound />;
  if (Custom) return <Custom key={id} source={source} id={id} />;
  if (!source.detail) return <NotFound />;
  return source.kind === 'collection' ? (
    <RowPage key={id} source={source} id={id} />
  ) : (
    <ResourcePage key={id} source={source} id={id} />
  );
}
