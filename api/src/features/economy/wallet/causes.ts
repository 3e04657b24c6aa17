import { registerEnumType } from 'type-graphql';
import { OTHER } from '../../../content';
import type { Catalog } from '../../../core/services';
import type { CauseSpec, ModuleCauses } from '../../../hooks/causes';

/** Those that every game has. */
export const CORE_CAUSES = {
  STARTING_BALANCE: { label: ['Starting balance', '初始余额'], amount: 'reward' },
  REGENERATION: { label: ['Refilled', '自动恢复'], subjects: 'currencies' },
  ADJUSTMENT: { label: ['Adjustment', '人工调整'] },
  GRANT: { label: ['Grant', '发放奖励'] },
  SERVER: { label: ["The studio's server", '工作室服务器'] },
  PURCHASE: {
    label: ['Purchase', '购买'],
    subjects: 'mallPrices',
    amount: 'price',
    amountField: 'price',
    saleField: 'salePrice',
  },
  REFUND: { label: ['Refund', '退款'], subjects: 'mallPrices' },
  PAYMENT: { label: ['Payment', '充值'], subjects: 'products' },
  PAYMENT_REFUND: { label: ['Payment refunded', '充值退款'], subjects: 'products' },
  REPAIR: { label: ['Repair', '事故修复'] },
  ITEM_USE: { label: ['Used an item', '使用物品'], subjects: 'items' },
  CALENDAR_REWARD: {
    label: ['Calendar reward', '签到奖励'],
    subjects: 'rewardCalendars',
    amount: 'reward',
    isVaried: true,
  },
  CHEST: { label: ['Chest', '宝箱'], subjects: 'chests', amount: 'price', amountField: 'price' },
  GIFT_CODE: { label: ['Gift code', '礼包码'], amount: 'reward' },
  MAIL: { label: ['Mail', '邮件附件'], amount: 'reward' },
} satisfies Record<string, CauseSpec>;

export type LedgerCause = keyof typeof CORE_CAUSES | keyof ModuleCauses;

/** The schema fills in the values that are offered. */
export const LedgerCause = { [OTHER]: OTHER };
registerEnumType(LedgerCause, { name: 'LedgerCause' });

/** The entries of any other cause stay, and are shown as `OTHER`. */
export const offeredCauses = ({ causes }: Catalog) =>
  Object.keys(causes).filter((cause) => causes[cause]?.isOffered) as LedgerCause[];

/** Why a balance changes. */
export interface Cause {
  cause: LedgerCause;
  /** The row of content that it is for. */
  subjectId?: string;
  /** The purchase, battle or mail that it belongs to. */
  recordId?: string;
  /** From `writeNote`, when staff are behind it. */
  noteId?: string;
}
