import { inspect } from 'node:util';
import { isStorable, truncate, type Translated } from '../../core/text';
import type { Payout } from '../../features/economy/player';

// A studio's code may never have met the type checker, so nothing that it passes is taken on trust.

const MOST_ITEMS = 2 ** 31 - 1;
const REWARD_KEYS = ['currencies', 'items', 'experience'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function wrongValue(what: string, expected: string, value: unknown): TypeError {
  const isPromise = isObject(value) && typeof value.then === 'function';
  const found = isPromise ? 'a promise. Is an "await" missing?' : `${truncate(inspect(value, { depth: 0 }), 80)}.`;
  return new TypeError(`${what} must be ${expected}, but is ${found}`);
}

export function wholeNumber(what: string, value: unknown, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw wrongValue(what, `a whole number from 0 to ${most}`, value);
}

export const quantityOf = (value: unknown) => wholeNumber('A quantity', value, MOST_ITEMS);

export function text(what: string, value: unknown, maxLength = 200): string {
  if (typeof value === 'string' && value !== '' && value.length <= maxLength && isStorable(value)) return value;
  throw wrongValue(what, `text of 1 to ${maxLength} characters`, value);
}

/** A value of `LocalizedText` fits too, where either language may be missing. */
export function translated(what: string, value: unknown, maxLength = 1000): Translated {
  const given = isObject(value) ? [value.en, value.zh].filter(Boolean) : [];
  const [en = value, zh = en] = given;
  return [text(what, en, maxLength), text(what, zh, maxLength)];
}

/** A misspelt key would be dropped, and the player would go without. Content, which is frozen, may have fields of its own. */
export function requireOnly(what: string, value: object, keys: string[]): void {
  const other = Object.isFrozen(value) ? undefined : Object.keys(value).find((key) => !keys.includes(key));
  if (other !== undefined) throw new TypeError(`${what} has "${other}", but takes only ${keys.join(', ')}.`);
}

export function plainCopy(what: string, value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    throw new TypeError(`${what} must be plain data, but holds a promise or a function. Is an "await" missing?`);
  }
}

function lines<Line>(what: string, value: unknown, read: (line: Record<string, unknown>) => Line): Line[] {
  const list = value ?? [];
  if (!Array.isArray(list) || !list.every(isObject)) throw wrongValue(what, 'a list of objects', value);
  return list.map(read);
}

/** A copy, without its lines of zero. */
export function payoutOf(reward: unknown): Required<Payout> {
  const keys = isObject(reward) ? Object.keys(reward) : [];
  const isRecognised = keys.length === 0 || keys.some((key) => REWARD_KEYS.includes(key));
  if (!isObject(reward) || !isRecognised || 'then' in reward) {
    throw wrongValue('A reward', 'an object with currencies, items or experience', reward);
  }
  requireOnly('A reward', reward, REWARD_KEYS);
  const currencies = lines('The currencies of a reward', reward.currencies, (line) => ({
    currencyId: text('A currencyId', line.currencyId),
    amount: wholeNumber('An amount', line.amount),
  }));
  const items = lines('The items of a reward', reward.items, (line) => ({
    itemId: text('An itemId', line.itemId),
    quantity: quantityOf(line.quantity),
  }));
  return {
    currencies: currencies.filter(({ amount }) => amount > 0),
    items: items.filter(({ quantity }) => quantity > 0),
    experience: wholeNumber('Experience', reward.experience ?? 0) || null,
  };
}
