import { defineMessages } from '../../../ui';

export const useText = defineMessages(
  'dropYield',
  {
    yield: 'Expected yield per 1,000 kills',
    yieldHint: 'From the draft, as last saved',
    rolls_one: '{{range}} roll a kill',
    rolls_other: '{{range}} rolls a kill',
    unused: 'No monster uses this table yet.',
    drop: 'Drop',
    drops: 'Times dropped',
    quantity: 'Quantity in all',
    oneIn: 'Kills per drop',
  },
  {
    yield: '每 1,000 次击杀的期望产出',
    yieldHint: '按已保存的草稿计算',
    rolls: '每次击杀掉落 {{range}} 次',
    unused: '还没有怪物使用此掉落表。',
    drop: '掉落物',
    drops: '掉落次数',
    quantity: '总数量',
    oneIn: '平均所需击杀',
  },
);
