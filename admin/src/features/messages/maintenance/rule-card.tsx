import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Loading, useActionDialog } from '../../../console';
import {
  documentOf,
  selectionOf,
  titleOf,
  useLocalize,
  type Connection,
  type Operation,
  type Row,
  type Source,
} from '../../../fields';
import { Button, Card, IconButton } from '../../../ui';

interface RuleCardProps {
  source: Source;
  list: Operation;
  children: (row: Row) => ReactNode;
}

/** A short list with its actions, whole on one card. */
export function RuleCard({ source, list, children }: RuleCardProps) {
  const localize = useLocalize();
  const query = documentOf<Pick<Connection, 'nodes'>>(list, `{ nodes ${selectionOf(source.fields)} }`);
  const { data, error, refetch } = useQuery(query, { variables: { first: 200 } });
  const rows = data?.result.nodes;
  const { start, dialog } = useActionDialog(source, rows ?? []);
  const add = source.actions.find(({ target }) => !target);
  const remove = source.actions.find(({ target }) => target);
  const addButton = add && (
    <Button size="sm" icon={add.icon} onClick={() => start(add, [])}>
      {localize(add.label)}
    </Button>
  );
  return (
    <Card flush title={localize(source.label)} actions={addButton}>
      {source.help && <p className="px-4 py-3 text-muted">{localize(source.help)}</p>}
      {!rows && <Loading error={error} onRetry={refetch} />}
      <ul>
        {rows?.map((row) => (
          <li key={String(row.id)} className="flex min-h-11 items-center justify-between gap-3 border-t px-4 py-1.5">
            <div className="min-w-0 wrap-anywhere">{children(row)}</div>
            {remove && (
              <IconButton
                icon="x"
                label={`${localize(remove.label)} · ${titleOf(source, row)}`}
                onClick={() => start(remove, [row])}
              />
            )}
          </li>
        ))}
      </ul>
      {dialog}
    </Card>
  );
}
