import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { ActionDialog, Loading } from '../../../../console';
import { asText, useCatalog, type Row, type Source } from '../../../../fields';
import { graphql } from '../../../../generated';
import { Badge, Button, Card, Checkbox, EmptyState, Time } from '../../../../ui';
import { useCharacterText } from '../messages';
import { SaveComparison } from './save-comparison';
import { formatSize } from './save-text';

// The history is thinned to fewer saves than one page holds.
const SavesQuery = graphql(`
  query CharacterSaves($characterId: ID!) {
    characterSaves(characterId: $characterId, first: 50) {
      nodes {
        revision
        savedAt
        authorName
        bytes
      }
    }
  }
`);

export function SaveHistory({ source, character }: { source: Source; character: Row }) {
  const t = useCharacterText();
  const characterId = asText(character.id);
  const { data, error, refetch } = useQuery(SavesQuery, { variables: { characterId } });
  const restore = useCatalog().describe('mutation', 'restoreCharacterSave');
  const [ticked, setTicked] = useState<number[]>([]);
  const [restoring, setRestoring] = useState<number>();
  if (!data) return <Loading error={error} onRetry={refetch} />;
  const saves = data.characterSaves.nodes;
  const current = saves[0]?.revision;
  if (current === undefined) return <EmptyState icon="history" title={t('noSaves')} description={t('noSavesHint')} />;

  const picked = ticked.filter((revision) => saves.some((save) => save.revision === revision));
  const [one = current, other = current] = picked;
  const toggle = (revision: number) =>
    setTicked(picked.includes(revision) ? picked.filter((kept) => kept !== revision) : [...picked.slice(-1), revision]);
  const help = t('restoreHelp', { revision: restoring });
  return (
    <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[26rem_minmax(0,1fr)]">
      <Card flush>
        <ul className="divide-y">
          {saves.map(({ revision, savedAt, authorName, bytes }) => (
            <li key={revision} className="flex items-center gap-3 px-4 py-2.5">
              <Checkbox
                aria-label={t('pick', { revision })}
                checked={picked.includes(revision)}
                onChange={() => toggle(revision)}
              />
              <div className="min-w-0 flex-1">
                <p>
                  <span className="mr-2 font-medium">{t('revision', { revision })}</span>
                  <span className="text-xs text-muted">
                    {authorName ?? t('byGame')} · {formatSize(bytes)}
                  </span>
                </p>
                <p className="text-xs text-muted">
                  <Time value={savedAt} />
                </p>
              </div>
              {revision === current && <Badge tone="accent">{t('current')}</Badge>}
              {revision !== current && restore && !character.deletedAt && (
                <Button size="sm" onClick={() => setRestoring(revision)}>
                  {t('restore')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      </Card>
      {one === other ? (
        <Card flush>
          <EmptyState icon="git-compare" title={t('compare')} description={t('compareHint')} />
        </Card>
      ) : (
        <SaveComparison characterId={characterId} from={Math.min(one, other)} to={Math.max(one, other)} />
      )}
      {restore && restoring !== undefined && (
        <ActionDialog
          source={source}
          action={{ ...restore, target: 'id', help: { en: help, zh: help } }}
          records={[character]}
          fixed={{ saveRevision: restoring }}
          onClose={() => setRestoring(undefined)}
        />
      )}
    </div>
  );
}
