import type { Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newIdAt } from '../../../core/crypto';
import { inserts } from '../../../core/database';
import type { JsonObject } from '../../../core/json';
import type { Translated } from '../../../graphql/directives/decorators';

export const HISTORY_KEPT_FOR = 400 * DAY;

export const ACCOUNT_EVENT_LABELS = {
  register: ['Registered', '注册'],
  signIn: ['Signed in', '登录'],
  signInWithDevice: ['Signed in with a device', '通过设备登录'],
  signInWithRecoveryCode: ['Used a recovery code', '使用了恢复码'],
  signInWithIdentity: ['Signed in with an identity', '通过第三方身份登录'],
  linkIdentity: ['Linked an identity', '绑定了第三方身份'],
  unlinkIdentity: ['Unlinked an identity', '解绑了第三方身份'],
  requestErasure: ['Asked to be erased', '申请注销账号'],
  cancelErasure: ['Cancelled the erasure', '撤销了注销申请'],
  signOut: ['Signed out', '退出登录'],
  attachUsername: ['Chose a username', '设置了用户名'],
  changePassword: ['Changed the password', '修改了密码'],
  setEmail: ['Changed the email address', '修改了邮箱'],
  createCharacter: ['Created a character', '创建了角色'],
  deleteCharacter: ['Deleted a character', '删除了角色'],
  payment: ['Made a payment', '充值'],
  paymentDelivered: ['Received what they had paid for', '充值内容已到账'],
  paymentRefunded: ['A payment was refunded', '充值已退款'],
  paymentRefundReversed: ['A refund was reversed', '退款已撤销'],
  repair: ['Repaired after an incident', '事故修复'],
} satisfies Record<string, Translated>;

const newEvent = inserts('AccountEvent');

/**
 * Adds what the player did to their timeline. `details` is shown to all staff, so it holds no personal data.
 * For what a job of staff did, its `origin` names the actor and the target.
 */
export function recordEvent(
  { write, now, address }: Command,
  accountId: string,
  kind: keyof typeof ACCOUNT_EVENT_LABELS,
  details?: JsonObject,
): void {
  write(newEvent({ id: newIdAt(now), accountId, at: now, kind, details, address }));
}

export const oldHistory: Retention[] = [
  { name: 'account history', table: 'AccountEvent', keptFor: HISTORY_KEPT_FOR, since: 'at' },
  { name: 'activity history', table: 'ActivePeriod', keptFor: HISTORY_KEPT_FOR, since: 'startedAt' },
];
