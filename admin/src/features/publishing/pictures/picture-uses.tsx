import { listPanel, RowUserList } from '../../../console';
import { Badge } from '../../../ui';
import { useText } from './messages';

export const PictureUses = listPanel({
  query: 'pictureUses',
  by: 'id',
  title: { en: 'Used by', zh: '使用位置' },
  fields: ['collection', 'rowId', 'title', 'path', 'inDraft', 'inChangeSet', 'live', 'lastVersion'],
  pageSize: 50,
  empty: { en: 'Neither the draft nor any release uses this picture.', zh: '草稿和各发布版本均未使用此图片。' },
  Rows: function Uses({ rows }) {
    const t = useText();
    return (
      <RowUserList
        users={rows}
        badges={({ inDraft, inChangeSet, live, lastVersion }) => (
          <>
            {live && <Badge tone="success">{t('live')}</Badge>}
            {inDraft && <Badge tone="accent">{t('draft')}</Badge>}
            {inChangeSet && <Badge tone="accent">{t('changeSet')}</Badge>}
            {!live && lastVersion && <Badge>{t('until', { version: lastVersion })}</Badge>}
          </>
        )}
      />
    );
  },
});
