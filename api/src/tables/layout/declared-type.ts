import type { ValueType } from '../types';

const NAMES: [ValueType, RegExp][] = [
  ['SafeInt', /^(?:u?long|u?int64|[iu]64|bigint|safeint|uint(?:32)?|u32|长整型)$/],
  ['Int', /^(?:int(?:eger|8|16|32)?|uint(?:8|16)|[iu](?:8|16)|i32|u?short|s?byte|整数|整型)$/],
  ['Float', /^(?:float(?:32|64)?|f32|f64|double|decimal|real|num(?:ber|eric)?|浮点数?|小数|数字|数值)$/],
  ['Boolean', /^(?:bool(?:ean)?|布尔值?)$/],
  ['DateTime', /^(?:date(?:time)?|timestamp|日期)$/],
  ['String', /^(?:str(?:ing)?|text|(?:var)?char|enum|time|lang|字符串|文本|枚举)$/],
  ['JSON', /^(?:json|object|any|table|dict|map|vector[234]|vec[234])$/],
  ['ID', /^id$/],
];

/** These are as likely to name a column as to give its type. */
const EVERYDAY_WORDS =
  /^(?:id|text|date|time|timestamp|num|number|object|table|map|lang|list|any|real|short|long|日期|文本|数值)$/i;
const LIST = /^(?:(?:list|array|set|repeated)\b[ ,<:([]*(.*?)[>)\]]?|\[(.+)\]|(.+?)(?:\[\]|_?array|_?list))$/;

/** Reads a cell of a type row, such as int, string[], list<int>, [Int!] or int?#ref=item. */
export function parseDeclaredType(text: string): { type?: ValueType; list: boolean } | undefined {
  if (text.length > 100) return undefined;
  const bare = text
    .toLowerCase()
    .replace(/^\((\w+)#[^)]*\)/, '$1')
    .replace(/[#&].*|\(\d+\)|[?!]/g, '')
    .trim();
  if (/^(?:map|dict|dictionary)[,<]/.test(bare)) return { type: 'JSON', list: false };
  const list = LIST.exec(bare);
  const item = list ? (list[1] ?? list[2] ?? list[3] ?? '').trim() : bare;
  const type = NAMES.find(([, pattern]) => pattern.test(item))?.[0];
  return (type ?? /^(?:list|array|set)(?:$|[,<])|\[\]$/.test(bare)) ? { type, list: list !== null } : undefined;
}

export function isSurelyType(text: string): boolean {
  return !EVERYDAY_WORDS.test(text) && parseDeclaredType(text) !== undefined;
}
