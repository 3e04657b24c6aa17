import { useQuery } from '@apollo/client/react';
import { Command } from 'cmdk';
import { useState } from 'react';
import { useDebounced } from '../../ui';
import { namingFields, titleOf, type Operation, type Source } from '../catalog';
import { documentOf, selectionOf, type Connection } from '../documents';
import { useFieldText } from '../messages';
import type { Row } from '../model';
import { RecordName } from './record-name';

interface RecordPickerProps {
  source: Source;
  list: Operation;
  filter?: Row;
  clearable: boolean;
  onPick: (id: string | null) => void;
}

export function RecordPicker({ source, list, filter, clearable, onPick }: RecordPickerProps) {
  const t = useFieldText();
  const [search, setSearch] = useState('');
  const [active, setActive] = useState('');
  const settled = useDebounced(search);
  const query = documentOf<Pick<Connection, 'nodes'>>(list, `{ nodes ${selectionOf(namingFields(source))} }`);
  const { data, error } = useQuery(query, { variables: { search: settled || undefined, filter, first: 30 } });
  const rows = settled === search ? data?.result.nodes : undefined;
  const ids = rows?.map((row) => String(row.id)) ?? [];
  const status = error?.message ?? (rows ? rows.length === 0 && t('noMatches') : t('searching'));
  return (
    <Command
      label={t('search')}
      shouldFilter={!('search' in list.argumentTypes)}
      value={active || ids[0]}
      onValueChange={setActive}
    >
      <Command.Input
        value={search}
        onValueChange={(text) => {
          setSearch(text);
          setActive('');
        }}
        placeholder={t('search')}
        className="h-9 w-full border-b px-3 outline-none"
      />
      {status && (
        <p role="status" className="p-3 text-muted">
          {status}
        </p>
      )}
      <Command.List className="max-h-64 overflow-y-auto p-1">
        {rows?.map((row) => (
          <Command.Item
            key={String(row.id)}
            value={String(row.id)}
            keywords={[titleOf(source, row)]}
            onSelect={() => onPick(String(row.id))}
            className="option justify-between"
          >
            <RecordName source={source} row={row} />
            {source.kind === 'collection' && (
              <span className="max-w-28 truncate font-mono text-xs text-muted">{String(row.id)}</span>
            )}
          </Command.Item>
        ))}
        {clearable && rows && !search && (
          <Command.Item value="(none)" onSelect={() => onPick(null)} className="option text-muted">
            {t('none')}
          </Command.Item>
        )}
      </Command.List>
    </Command>
  );
}
