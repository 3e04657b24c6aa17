import { useEffect, useRef, useState } from 'react';
import { asRow, asText, useCatalog, type Operation, type Row } from '../../fields';
import { Button, download, toast } from '../../ui';
import { useErrorMessage } from '../errors';
import type { FeatureSlot } from '../feature';
import { useWrite } from '../write/use-write';
import { useListText } from './messages';

const CHUNK = '{ csv rowCount endCursor hasNextPage }';

function ExportButton({ operation, file, query }: { operation: Operation; file: string; query?: Row }) {
  const t = useListText();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const [rows, setRows] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function collect({ signal }: AbortController) {
    const parts: string[] = [];
    let count = 0;
    let chunk: Row = {};
    do {
      setRows(count);
      chunk = asRow(await write(operation, { ...query, after: chunk.endCursor }, CHUNK));
      if (signal.aborted) return;
      parts.push(asText(chunk.csv));
      count += Number(chunk.rowCount);
    } while (chunk.hasNextPage);
    download(`${file}-${new Date().toISOString().slice(0, 10)}.csv`, parts, 'text/csv');
    toast.success(t('exported', { count }));
  }

  function start() {
    running.current = new AbortController();
    void collect(running.current)
      .catch((error: unknown) => toast.error(messageOf(error)))
      .finally(() => setRows(undefined));
  }

  return (
    <>
      <span role="status" className="text-muted tabular-nums">
        {rows !== undefined && t('exporting', { count: rows })}
      </span>
      <Button icon="download" loading={rows !== undefined} onClick={start}>
        {t('export')}
      </Button>
      {rows !== undefined && <Button onClick={() => running.current?.abort()}>{t('stop')}</Button>}
    </>
  );
}

/** An Export button for a type's list. `mutation` takes the list's search and filter, and answers in chunks of CSV. */
export const csvExport = (type: string, mutation: string, file: string): FeatureSlot => ({
  type,
  place: 'listActions',
  component: function CsvExport({ query }) {
    const operation = useCatalog().describe('mutation', mutation)?.operation;
    return operation && <ExportButton operation={operation} file={file} query={query} />;
  },
});
