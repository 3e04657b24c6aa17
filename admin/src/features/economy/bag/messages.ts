import { defineMessages } from '../../../ui';

export const useBagText = defineMessages(
  'bag',
  {
    unpublished: 'Not published',
    noCharacters: 'This player has no characters',
    noCharactersHint: 'Each character carries a bag of its own.',
    cell: 'Cell {{slot}}',
    removeNamed: 'Remove {{name}}',
  },
  {
    unpublished: '未发布',
    noCharacters: '该玩家还没有角色',
    noCharactersHint: '每个角色都有自己的背包。',
    cell: '格子 {{slot}}',
    removeNamed: '移除{{name}}',
  },
);
