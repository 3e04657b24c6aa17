import type { Field, FieldType, Text } from '../../../../fields';
import { isNumber, isText, type FieldKind } from './kinds';
import type { Annotated } from './read';
import { setArguments, type Splice } from './splice';

/** One argument of a directive, as a field of the designer's own forms and diffs. */
export interface Setting extends Field {
  directive: string;
  argument: string;
}

/** `path` is the directive's name, an underscore and the argument's. */
function setting(path: string, type: FieldType, en: string, zh: string, help?: Text): Setting {
  const [directive = '', argument = ''] = path.split('_');
  return { name: path, directive, argument, type, label: { en, zh }, help, required: false };
}

export const LABELS = [
  setting('label_en', 'text', 'Label in English', '英文名称'),
  setting('label_zh', 'text', 'Label in Chinese', '中文名称'),
];
export const HELP = [
  setting('help_en', 'text', 'Help in English', '英文说明'),
  setting('help_zh', 'text', 'Help in Chinese', '中文说明'),
];

const RANGE = [
  setting('constraint_min', 'float', 'Lowest', '最小值'),
  setting('constraint_max', 'float', 'Highest', '最大值'),
];
const LENGTH = [
  setting('constraint_minLength', 'integer', 'Fewest characters', '最少字符数'),
  setting('constraint_maxLength', 'integer', 'Most characters', '最多字符数'),
  setting('constraint_pattern', 'id', 'Pattern', '格式', { en: 'A regular expression.', zh: '正则表达式。' }),
];
const COUNT = [
  setting('constraint_minItems', 'integer', 'Fewest items', '最少项数'),
  setting('constraint_maxItems', 'integer', 'Most items', '最多项数'),
];
export const ALL_LIMITS = [...RANGE, ...LENGTH, ...COUNT];

export const limitsFor = (kind: FieldKind['kind'], list: boolean): Setting[] => [
  ...(list ? COUNT : []),
  ...(isNumber(kind) ? RANGE : []),
  ...(isText(kind) ? LENGTH : []),
];

export const DEFAULT = setting('default_value', 'json', 'Default', '默认值');

export const TABLE = {
  en: setting('collection_en', 'text', 'Name in English', '英文名称'),
  zh: setting('collection_zh', 'text', 'Name in Chinese', '中文名称'),
  title: setting('collection_title', 'enum', 'Rows are named by', '行的名称取自'),
  orderBy: setting('collection_orderBy', 'enum', 'Rows are ordered by', '排序依据'),
  group: setting('collection_group', 'enum', 'Menu group', '菜单分组'),
  icon: setting('collection_icon', 'enum', 'Icon', '图标'),
};

export function setValue(node: Annotated, { directive, argument }: Setting, value: unknown): Splice[] {
  return setArguments(node, directive, { [argument]: value });
}
