import clsx from 'clsx';
import { useState } from 'react';
import { Link } from 'react-router';
import { Pager } from '../../../console';
import type { LevelFunnelQuery } from '../../../generated/graphql';
import { Icon, shareOf, Table, Td, Th, Tr, useFigures } from '../../../ui';
import { useText } from './messages';

type Level = LevelFunnelQuery['levelFunnel'][number];

const PAGE_SIZE = 6;
const COLUMNS = [
  { name: 'started', format: 'number', of: (level: Level) => level.started },
  { name: 'stuck', help: 'stuckHelp', format: 'number', of: (level: Level) => level.started - level.cleared },
  {
    name: 'wrong',
    help: 'wrongHelp',
    format: 'tenths',
    of: (level: Level) => shareOf(level.wrongAnswers, level.started),
  },
  { name: 'hinted', help: 'hintedHelp', format: 'percent', of: (level: Level) => shareOf(level.hinted, level.started) },
] as const;

type Column = (typeof COLUMNS)[number];

interface LevelTableProps {
  levels: Level[];
  search: string;
  pathOf: (levelId: string) => string;
}

/** Opens on the levels where most players are stuck, which with thousands of levels is what one came for. */
export function LevelTable({ levels, search, pathOf }: LevelTableProps) {
  const t = useText();
  const figures = useFigures();
  const [sortBy, setSortBy] = useState<Column | undefined>(COLUMNS[1]);
  const [place, setPlace] = useState({ search, sortBy, cursors: [] as string[] });

  const text = search.trim().toLowerCase();
  const found = levels.filter(({ level, answer }) => String(level) === text || answer.toLowerCase().includes(text));
  if (sortBy) found.sort((a, b) => (sortBy.of(b) ?? -1) - (sortBy.of(a) ?? -1));
  const cursors = place.search === search && place.sortBy === sortBy ? place.cursors : [];
  const end = (cursors.length + 1) * PAGE_SIZE;
  const shown = found.slice(end - PAGE_SIZE, end);
  const paging = { pageSize: PAGE_SIZE, cursors, go: (next: string[]) => setPlace({ search, sortBy, cursors: next }) };
  const page = {
    nodes: shown,
    totalCount: found.length,
    pageInfo: { hasNextPage: end < found.length, endCursor: String(end) },
  };

  const heading = (column?: Column) => (
    <Th
      key={column?.name ?? 'level'}
      aria-sort={column !== sortBy ? undefined : column ? 'descending' : 'ascending'}
      className={clsx(column && 'text-right')}
    >
      <button
        type="button"
        title={column && 'help' in column ? t(column.help) : undefined}
        onClick={() => setSortBy(column)}
        className={clsx('inline-flex h-6 items-center gap-1 hover:text-ink', column === sortBy && 'text-ink')}
      >
        {t(column?.name ?? 'level')}
        {column === sortBy && <Icon name={column ? 'arrow-down' : 'arrow-up'} className="size-3" />}
      </button>
    </Th>
  );

  return (
    <div className="flex flex-col justify-between tabular-nums">
      <Table label={t('title')}>
        <thead>
          <tr>{[undefined, ...COLUMNS].map(heading)}</tr>
        </thead>
        <tbody>
          {shown.map((level) => (
            <Tr key={level.levelId} className="*:h-8.5">
              <Td className="max-w-44 truncate">
                <Link to={pathOf(level.levelId)} className="link">
                  {t('named', level)}
                </Link>
              </Td>
              {COLUMNS.map(({ name, format, of }) => (
                <Td key={name} className="text-right">
                  {figures[format](of(level))}
                </Td>
              ))}
            </Tr>
          ))}
        </tbody>
      </Table>
      {found.length > 0 ? (
        <Pager always paging={paging} page={page} />
      ) : (
        <p role="status" className="border-t px-4 py-3 text-muted">
          {t('noMatch')}
        </p>
      )}
    </div>
  );
}
