import { defineMessages } from '../../../ui';

export const useText = defineMessages(
  'chests',
  {
    title: 'Odds and expected yield',
    fromDraft: 'From the draft, as last saved',
    prize: 'Prize',
    chance: 'Chance',
    overall: 'With the guarantee',
    rare: 'Rare',
    yield: 'On average, {{count, number}} openings give',
    worth: 'One opening is worth {{worth}} and costs {{price}} {{currency}}.',
  },
  {
    title: '概率与期望产出',
    fromDraft: '按已保存的草稿计算',
    prize: '奖品',
    chance: '基础概率',
    overall: '含保底的综合概率',
    rare: '稀有',
    yield: '每开启 {{count, number}} 次平均获得',
    worth: '每次开启平均价值 {{worth}}，价格为 {{price}} {{currency}}。',
  },
);
