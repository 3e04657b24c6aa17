import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { ActionTriggers, Loading, useActionDialog, type SlotProps } from '../../../console';
import {
  asText,
  documentOf,
  FieldValue,
  recordPath,
  selectionOf,
  useSourceOfType,
  type Connection,
  type Operation,
  type Row,
  type Source,
} from '../../../fields';
import { Badge, Card, Time } from '../../../ui';
import { useCharacterText } from './messages';

export function PlayerCharacters({ record }: SlotProps) {
  const source = useSourceOfType('Character');
  return (
    source?.list && record && !record.erasedAt && <CharacterList source={source} list={source.list} account={record} />
  );
}

function CharacterList({ source, list, account }: { source: Source; list: Operation; account: Row }) {
  const t = useCharacterText();
  const selection = selectionOf(source.fields.filter(({ name }) => name !== 'data'));
  const query = documentOf<Pick<Connection, 'nodes'>>(list, `{ nodes ${selection} }`);
  const living = useQuery(query, { variables: { filter: { accountId: account.id, deleted: false }, first: 100 } });
  const deleted = useQuery(query, { variables: { filter: { accountId: account.id, deleted: true }, first: 20 } });
  const characters = living.data && deleted.data && [...living.data.result.nodes, ...deleted.data.result.nodes];
  const { start, dialog } = useActionDialog(source, characters ?? []);
  const classField = source.fields.find(({ name }) => name === 'classId');
  const listLink = (
    <Link to={`${source.path}?f.accountId=${asText(account.id)}`} className="link">
      {t('all')}
    </Link>
  );
  return (
    <Card flush title={t('characters')} actions={Boolean(characters?.length) && listLink}>
      {!characters && (
        <Loading
          error={living.error ?? deleted.error}
          onRetry={() => Promise.all([living.refetch(), deleted.refetch()])}
        />
      )}
      {characters?.length === 0 && <p className="p-4 text-muted">{t('none')}</p>}
      <ul className="divide-y">
        {characters?.map((character) => (
          <li key={asText(character.id)} className="flex flex-wrap items-center gap-2 px-4 py-2.5">
            <div className="min-w-40 flex-1">
              <div className="flex flex-wrap items-center gap-2">
                <Link to={recordPath(source, asText(character.id))} className="link font-medium">
                  {asText(character.name)}
                </Link>
                {character.id === account.selectedCharacterId && <Badge tone="accent">{t('selected')}</Badge>}
                {Boolean(character.deletedAt) && <Badge tone="danger">{t('deleted')}</Badge>}
              </div>
              <p className="mt-0.5 flex flex-wrap gap-x-3 text-xs text-muted [&_a]:text-muted">
                <span>{t('level', { level: character.level })}</span>
                {classField && Boolean(character.classId) && (
                  <FieldValue field={classField} value={character.classId} />
                )}
                {Boolean(character.zone) && <span>{asText(character.zone)}</span>}
                <Time value={asText(character.deletedAt ?? character.updatedAt)} compact />
              </p>
            </div>
            <ActionTriggers source={source} record={character} prominent={['restoreCharacter']} onStart={start} />
          </li>
        ))}
      </ul>
      {dialog}
    </Card>
  );
}
