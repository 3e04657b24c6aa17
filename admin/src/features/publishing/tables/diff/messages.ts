import { defineMessages } from '../../../../ui';

export const useDiffText = defineMessages(
  'designDiff',
  { showSdl: 'Show the SDL', before: 'Before:', after: 'After:' },
  { showSdl: '显示 SDL', before: '修改前：', after: '修改后：' },
);
