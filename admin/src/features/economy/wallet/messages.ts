import { defineMessages } from '../../../ui';

export const useEconomyText = defineMessages(
  'economy',
  {
    account: 'Account',
    unpublished: 'Not published',
    unused: 'Not used yet',
    adjustNamed: 'Adjust {{name}}',
    ledgerOf: 'Ledger of {{name}}',
    choose: 'Choose…',
    consequence: 'Balance before and after',
    becomes: 'becomes',
    belowZero: 'A balance cannot go below zero.',
    ceiling: 'Your ceiling is {{ceiling, number}} of any one currency or item at a time.',
    overCeiling: 'This is over your ceiling of {{ceiling, number}} at a time.',
  },
  {
    account: '账号',
    unpublished: '未发布',
    unused: '尚未使用',
    adjustNamed: '调整{{name}}',
    ledgerOf: '{{name}}的流水',
    choose: '请选择…',
    consequence: '变动前后的余额',
    becomes: '变为',
    belowZero: '余额不能低于零。',
    ceiling: '你的单次上限：任一货币或物品 {{ceiling, number}}。',
    overCeiling: '已超过你的单次上限 {{ceiling, number}}。',
  },
);
