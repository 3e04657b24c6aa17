import { detail } from '../../../console';
import { asText } from '../../../fields';
import { Alert, Badge, formatTime, useLanguage } from '../../../ui';
import { CharacterForm } from './character-form';
import { useCharacterText } from './messages';
import { SaveEditor } from './save/save-editor';
import { SaveHistory } from './save/save-history';

export const characterDetail = detail('Character', {
  badges: [
    function Deleted({ record }) {
      const t = useCharacterText();
      return record.deletedAt && <Badge tone="danger">{t('deleted')}</Badge>;
    },
  ],
  Banner: function Restorable({ record }) {
    const t = useCharacterText();
    const language = useLanguage();
    if (!record.deletedAt) return null;
    return (
      <Alert tone="warning">{t('deletedHint', { time: formatTime(asText(record.restorableUntil), language) })}</Alert>
    );
  },
  // The page's own form takes the place of the edit dialog.
  actions: { without: ['updateCharacter'] },
  main: [({ source, record, reload }) => <CharacterForm source={source} character={record} reload={reload} />],
  side: [
    {
      title: { en: 'About', zh: '基本信息' },
      facts: ['accountId', 'id', 'createdAt', 'updatedAt', 'revision', 'saveFormat'],
      copyable: ['id'],
    },
  ],
  tabs: [
    {
      tab: 'save',
      label: { en: 'Save data', zh: '存档' },
      keepMounted: true,
      sections: [({ record, reload }) => <SaveEditor character={record} reload={reload} />],
    },
    {
      tab: 'history',
      label: { en: 'Save history', zh: '存档历史' },
      sections: [({ source, record }) => <SaveHistory source={source} character={record} />],
    },
  ],
});
