import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Loading, Pager, SearchBox, useRecordList } from '../../../console';
import { asText, recordPath, Thumbnail, type Row, type Source } from '../../../fields';
import { Card, EmptyState, formatSize } from '../../../ui';
import { useText } from './messages';

interface PictureGridProps {
  source: Source;
  /** Makes it a picker. Without it, each picture leads to its page. */
  onPick?: (path: string) => void;
  picked?: string;
  actions?: ReactNode;
}

const TILE = 'block w-full rounded-lg p-1.5 text-left hover:bg-hover';

function Tile({ picture: { path, name, width, height, size } }: { picture: Row }) {
  return (
    <>
      <Thumbnail url={path} className="aspect-4/3 w-full" />
      <span title={asText(name)} className="mt-1.5 block truncate font-medium">
        {asText(name)}
      </span>
      <span className="block truncate text-xs text-muted tabular-nums">
        {asText(width)} × {asText(height)} · {formatSize(Number(size))}
      </span>
    </>
  );
}

export function PictureGrid({ source, onPick, picked, actions }: PictureGridProps) {
  const t = useText();
  const list = useRecordList({ source, embedded: Boolean(onPick), pageSize: onPick ? 12 : 60 });
  const { page, state, error, refetch, update } = list;
  return (
    <Card flush>
      <div className="flex items-center justify-between gap-2 border-b p-3">
        <SearchBox value={state.search} onChange={(search) => update({ search })} />
        {actions}
      </div>
      {!page && <Loading error={error} onRetry={refetch} />}
      {page?.nodes.length === 0 &&
        (state.search ? (
          <EmptyState icon="search" title={t('noMatches')} />
        ) : (
          <EmptyState icon="image" title={t('none')} description={t('noneHelp')} />
        ))}
      {page && page.nodes.length > 0 && (
        <>
          <ul aria-label={t('pictures')} className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-1 p-2">
            {page.nodes.map((picture) => (
              <li key={asText(picture.id)}>
                {onPick ? (
                  <button
                    type="button"
                    aria-current={picture.path === picked}
                    className={clsx(TILE, picture.path === picked && 'bg-accent-soft ring-1 ring-accent')}
                    onClick={() => onPick(asText(picture.path))}
                  >
                    <Tile picture={picture} />
                  </button>
                ) : (
                  <Link to={recordPath(source, asText(picture.id))} className={TILE}>
                    <Tile picture={picture} />
                  </Link>
                )}
              </li>
            ))}
          </ul>
          <Pager always paging={list.paging} page={page} busy={list.stale} />
        </>
      )}
    </Card>
  );
}
