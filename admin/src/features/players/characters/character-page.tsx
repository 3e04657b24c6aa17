import { ActionButtons, DetailLayout, FactsCard, ResourceFrame } from '../../../console';
import { asText, type Source } from '../../../fields';
import { Alert, Badge, formatTime, useLanguage } from '../../../ui';
import { CharacterForm } from './character-form';
import { useCharacterText } from './messages';
import { SaveEditor } from './save/save-editor';
import { SaveHistory } from './save/save-history';

const FACTS = ['accountId', 'id', 'createdAt', 'updatedAt', 'revision', 'saveFormat'];

export function CharacterPage({ source, id }: { source: Source; id: string }) {
  const t = useCharacterText();
  const language = useLanguage();
  // The page's own form takes the place of the edit dialog.
  const actions = source.actions.filter(({ operation }) => operation.name !== 'updateCharacter');
  return (
    <ResourceFrame
      source={source}
      id={id}
      badge={({ deletedAt }) => Boolean(deletedAt) && <Badge tone="danger">{t('deleted')}</Badge>}
      actions={(character) => <ActionButtons source={{ ...source, actions }} record={character} />}
    >
      {(character, reload) => (
        <>
          {Boolean(character.deletedAt) && (
            <Alert tone="warning">
              {t('deletedHint', { time: formatTime(asText(character.restorableUntil), language) })}
            </Alert>
          )}
          <DetailLayout
            type="Character"
            record={character}
            side={<FactsCard title={t('about')} source={source} record={character} names={FACTS} copyable={['id']} />}
            tabs={[
              {
                value: 'save',
                label: t('save'),
                content: <SaveEditor character={character} reload={reload} />,
                keepMounted: true,
              },
              { value: 'history', label: t('history'), content: <SaveHistory source={source} character={character} /> },
            ]}
          >
            <CharacterForm source={source} character={character} reload={reload} />
          </DetailLayout>
        </>
      )}
    </ResourceFrame>
  );
}
