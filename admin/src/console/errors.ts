import { CombinedGraphQLErrors } from '@apollo/client';
import { asList, asRow, asText } from '../fields';
import { defineMessages } from '../ui';
import { LostAnswer } from './write/lost-answer';
import { useWriteText } from './write/messages';

interface Problem {
  message?: string;
  rule?: string | null;
  params?: unknown;
}

export interface RowUser {
  collection: string;
  rowId: string;
  title: string;
  path: string;
}

interface ErrorDetails extends Record<string, unknown> {
  code?: string;
  fields?: (Problem & { path: string })[];
  users?: RowUser[];
  changedBy?: string;
  currentRevision?: number;
  retryAfterSeconds?: number;
}

/** The `extensions` of the API's error. Empty when the API did not answer. */
export const errorDetails = (error: unknown): ErrorDetails =>
  (CombinedGraphQLErrors.is(error) && error.errors[0]?.extensions) || {};

/** Plain routes refuse in GraphQL's form, so the console can word their errors like any other. */
export function refusalIn(body: unknown): Error {
  const errors = asList(asRow(body).errors)
    .map(asRow)
    .map(({ message, extensions }) => ({ message: asText(message), extensions: asRow(extensions) }));
  return errors.length > 0 ? new CombinedGraphQLErrors({ errors }) : new Error('The server did not answer.');
}

const rules = {
  required: 'This is required.',
  number: 'Enter a number.',
  integer: 'Enter a whole number of at most 15 digits.',
  ambiguousNumber: 'This could be {{withPoint}} or {{withComma}}. Type the one that you mean.',
  json: 'This is not valid JSON.',
  time: 'Enter a full date and time. If two are offered, pick one.',
  min: 'Must be at least {{min}}.',
  max: 'Must be at most {{max}}.',
  minLength: 'Needs {{minLength}} or more characters.',
  maxLength: 'Takes at most {{maxLength}} characters.',
  minItems: 'Add at least {{minItems}}.',
  maxItems: 'Keep at most {{maxItems}}.',
  unique: '“{{title}}” already has this value.',
  reference: '“{{id}}” does not exist.',
  stranded: '“{{id}}” went with a module that is off. Choose another, delete this row, or switch the module back on.',
  idTaken: 'This ID is taken.',
  idFormat: 'Use up to 64 letters, digits and _ - . :',
  pattern: 'This is not in the expected format.',
  taken: 'This is already taken.',
  future: 'Choose a time in the future.',
  usernameLength: 'Use 2 to 64 characters.',
  usernameFormat: 'Use only letters, digits and _ . @ + -',
  email: 'Enter an address such as name@example.com.',
  unknownPlayer: 'No player has this name, code or ID.',
  noEmail: 'This player has no email address.',
  variable: 'Write each variable in double braces, with letters, digits and _ only.',
  characterName: 'Use 1 to 32 characters on one line.',
  choice: 'Choose one of the options.',
  afterStart: 'Must be after the start.',
  emptyReward: 'Add a currency or an item.',
  notZero: 'Enter an amount other than zero.',
  itemOrBundle: 'Choose either an item or a reward bundle.',
  missingPicture: 'This picture has not been uploaded to this server.',
  changedSince: 'Another value has been published since.',
  deletedSince: 'This row has been deleted since.',
  addedSince: 'Another row with this ID has been published since.',
  editedSince: 'This row is to be deleted, but has been edited since.',
  wrongPassword: 'This is not your current password.',
  samePassword: 'Choose a password other than the current one.',
  wrongCode: 'The code is wrong, or was already used.',
  ownTotpFirst: 'First turn on two-step sign-in for yourself, under My account.',
};

const useRuleText = defineMessages('rules', rules, {
  required: '此项必填。',
  number: '请输入数字。',
  integer: '请输入不超过 15 位的整数。',
  ambiguousNumber: '这可能是 {{withPoint}}，也可能是 {{withComma}}。请按其中一种写法输入。',
  json: '不是有效的 JSON。',
  time: '请输入完整的日期和时间；如有两个候选，请选择其一。',
  min: '不能小于 {{min}}。',
  max: '不能大于 {{max}}。',
  minLength: '至少需要 {{minLength}} 个字符。',
  maxLength: '最多 {{maxLength}} 个字符。',
  minItems: '至少需要 {{minItems}} 项。',
  maxItems: '最多 {{maxItems}} 项。',
  unique: '“{{title}}”已使用此值。',
  reference: '“{{id}}”不存在。',
  stranded: '“{{id}}”所属的模块已关闭。请改选其他项、删除此行，或重新启用该模块。',
  idTaken: '此 ID 已被占用。',
  idFormat: '最多 64 个字符，仅限字母、数字和 _ - . :',
  pattern: '格式不正确。',
  taken: '已被占用。',
  future: '请选择一个将来的时间。',
  usernameLength: '长度须为 2 到 64 个字符。',
  usernameFormat: '仅限文字、数字和 _ . @ + -',
  email: '请输入有效的邮箱地址，例如 name@example.com。',
  unknownPlayer: '找不到该玩家。',
  noEmail: '该玩家没有邮箱地址。',
  variable: '变量须写在双花括号内，且仅限英文字母、数字和 _。',
  characterName: '长度须为 1 到 32 个字符，且不能换行。',
  choice: '请从选项中选择一项。',
  afterStart: '必须晚于开始时间。',
  emptyReward: '请添加货币或道具。',
  notZero: '数量不能为零。',
  itemOrBundle: '道具和奖励礼包须二选一。',
  missingPicture: '此图片尚未上传到本服务器。',
  changedSince: '此后已发布了另一个值。',
  deletedSince: '此行已在此后被删除。',
  addedSince: '此后已发布了使用相同 ID 的另一行。',
  editedSince: '此行计划删除，但此后被修改过。',
  wrongPassword: '当前密码不正确。',
  samePassword: '新密码不能与当前密码相同。',
  wrongCode: '验证码错误或已被使用。',
  ownTotpFirst: '请先在“我的账号”中为自己开启两步验证。',
});

const isKnownRule = (rule: string): rule is keyof typeof rules => Object.hasOwn(rules, rule);

/** A broken rule in the viewer's language, or else in the server's words. */
export function useRuleMessage() {
  const t = useRuleText();
  return ({ message = '', rule, params }: Problem) => {
    const translated = rule && isKnownRule(rule) ? t(rule, asRow(params)) : undefined;
    // A placeholder that is left over means the server gave no value for it.
    return translated && !/{{\w+}}/.test(translated) ? translated : message;
  };
}

const useErrorText = defineMessages(
  'errors',
  {
    network: 'The server could not be reached. Check your connection and try again.',
    forbidden: 'Your role does not allow this.',
    outranked: 'This involves permissions that you do not hold yourself. Ask an owner.',
    ceiling: 'You may give or take at most {{ceiling, number}} at a time. Ask someone with a higher ceiling.',
    insufficientFunds:
      'This takes {{required, number}}, and the balance is only {{balance, number}}. Nothing has changed.',
    bagFull: 'The bag has no room for this. Nothing has changed.',
    goodsUsed:
      'The bag lacks {{lacking, number}} of what was bought. To refund it all the same, take back only what is left.',
    signedOut: 'Your sign-in had expired. Try again.',
    throttled_one: 'Too many attempts. Try again in a minute.',
    throttled_other: 'Too many attempts. Try again in {{count}} minutes.',
    outdated: 'This changed in the meantime. Check it, then try again.',
    stale: '{{name}} changed this in the meantime. Check it, then try again.',
  },
  {
    network: '无法连接服务器，请检查网络后重试。',
    forbidden: '你的角色无权执行此操作。',
    outranked: '此操作涉及你自己没有的权限，请联系所有者。',
    ceiling: '你单次最多可发放或扣除 {{ceiling, number}}，请联系上限更高的成员。',
    insufficientFunds: '需要扣除 {{required, number}}，但余额只有 {{balance, number}}。未做任何更改。',
    bagFull: '背包空间不足，未做任何更改。',
    goodsUsed: '背包中缺少 {{lacking, number}} 件所购物品。如仍需退款，请选择“仅收回剩余部分”。',
    signedOut: '登录曾过期，请重试。',
    throttled: '尝试次数过多，请在 {{count}} 分钟后重试。',
    outdated: '此内容刚刚发生了变化，请确认后重试。',
    stale: '{{name}} 刚刚修改了此内容，请确认后重试。',
  },
);

export function useErrorMessage() {
  const t = useErrorText();
  const writeText = useWriteText();
  return (error: unknown): string => {
    if (error instanceof LostAnswer) return writeText(error.fate);
    if (!CombinedGraphQLErrors.is(error)) return t('network');
    const { code, retryAfterSeconds, changedBy, missing, ceiling, balance, required, lacking } = errorDetails(error);
    if (code === 'FORBIDDEN' && typeof ceiling === 'number') return t('ceiling', { ceiling });
    if (code === 'INSUFFICIENT_FUNDS') return t('insufficientFunds', { balance, required });
    if (code === 'BAG_FULL') return t('bagFull');
    if (lacking) return t('goodsUsed', { lacking });
    if (code === 'FORBIDDEN') return t(missing ? 'outranked' : 'forbidden');
    if (code === 'UNAUTHENTICATED') return t('signedOut');
    if (retryAfterSeconds) return t('throttled', { count: Math.ceil(retryAfterSeconds / 60) });
    if (changedBy) return t('stale', { name: changedBy });
    return errorDetails(error).currentRevision === undefined ? error.message : t('outdated');
  };
}
