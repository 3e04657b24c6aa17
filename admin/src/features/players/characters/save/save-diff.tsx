import clsx from 'clsx';
import { useState } from 'react';
import { Button, Table, Td, Th, Tr } from '../../../../ui';
import { useCharacterText } from '../messages';
import { jsonChanges } from './json-changes';
import { formatSave } from './save-text';

const SHOWN_AT_FIRST = 100;

export function SaveDiff({ before, after }: { before: unknown; after: unknown }) {
  const t = useCharacterText();
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const changes = jsonChanges(before, after);
  if (changes.length === 0) return <p className="p-4 text-muted">{t('same')}</p>;
  return (
    <>
      <Table label={t('differences')}>
        <thead>
          <tr>
            <Th>{t('path')}</Th>
            <Th>{t('before')}</Th>
            <Th>{t('after')}</Th>
          </tr>
        </thead>
        <tbody className="font-mono text-xs">
          {changes.slice(0, limit).map((change, at) => (
            <Tr key={at}>
              <Td>{change.path || t('whole')}</Td>
              <Side value={change.before} className="bg-danger-soft" />
              <Side value={change.after} className="bg-success-soft" />
            </Tr>
          ))}
        </tbody>
      </Table>
      {changes.length > limit && (
        <Button className="m-4" onClick={() => setLimit(Infinity)}>
          {t('more', { count: changes.length })}
        </Button>
      )}
    </>
  );
}

function Side({ value, className }: { value: unknown; className: string }) {
  return (
    <Td>
      {value === undefined ? (
        <span className="text-muted">—</span>
      ) : (
        <code className={clsx('inline-block rounded px-1.5 py-0.5 whitespace-pre-wrap wrap-anywhere', className)}>
          {formatSave(value)}
        </code>
      )}
    </Td>
  );
}
