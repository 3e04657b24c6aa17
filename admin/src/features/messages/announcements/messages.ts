import { defineMessages } from '../../../ui';

export const useText = defineMessages(
  'announcements',
  {
    list: 'Announcements',
    new: 'New announcement',
    create: 'Create',
    created: 'Announcement created',
    save: 'Save',
    saveAnyway: 'Save anyway',
    saved: 'Announcement saved',
    atOnce: 'Takes effect at once, without a release.',
    changedMeanwhile: 'This announcement changed while you were editing. Saving replaces the fields that you edited.',
    readBy_one: 'Read by {{count}} player',
    readBy_other: 'Read by {{count}} players',
  },
  {
    list: '公告',
    new: '新建公告',
    create: '创建',
    created: '公告已创建',
    save: '保存',
    saveAnyway: '仍然保存',
    saved: '公告已保存',
    atOnce: '立即生效，无需发布版本。',
    changedMeanwhile: '此公告在你编辑期间发生了变化。保存将覆盖你编辑过的字段。',
    readBy: '{{count}} 名玩家已读',
  },
);
