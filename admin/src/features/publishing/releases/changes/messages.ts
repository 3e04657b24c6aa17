import { defineMessages } from '../../../../ui';

export const useChangesText = defineMessages(
  'changes',
  {
    added: '{{count}} added',
    changed: '{{count}} changed',
    removed: '{{count}} removed',
    select: 'Select {{title}}',
    selectGroup: 'Select the {{title}} on this page',
    showFields_one: 'Show {{count}} field',
    showFields_other: 'Show {{count}} fields',
  },
  {
    added: '新增 {{count}}',
    changed: '修改 {{count}}',
    removed: '删除 {{count}}',
    select: '选择 {{title}}',
    selectGroup: '选择本页的{{title}}',
    showFields: '显示 {{count}} 个字段',
  },
);
