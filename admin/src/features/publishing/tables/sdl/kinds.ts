import { Kind, type FieldDefinitionNode } from 'graphql';
import type { Text } from '../../../../fields';
import { asText } from '../../../../fields/values';
import { argumentsOf, definitionNamed, shapeOf, type Design } from './read';

interface KindSpec {
  label: Text;
  /** Without one, the field gets a type of its own. */
  type?: string;
  widget?: string;
}

const specs = {
  text: { type: 'String', label: { en: 'Text', zh: '文本' } },
  longText: { type: 'String', widget: 'multiline', label: { en: 'Long text', zh: '多行文本' } },
  translated: { type: 'LocalizedText', label: { en: 'Translated text', zh: '多语言文本' } },
  longTranslated: {
    type: 'LocalizedText',
    widget: 'multiline',
    label: { en: 'Long translated text', zh: '多语言多行文本' },
  },
  whole: { type: 'Int', label: { en: 'Whole number', zh: '整数' } },
  large: { type: 'SafeInt', label: { en: 'Large whole number', zh: '大整数' } },
  decimal: { type: 'Float', label: { en: 'Decimal number', zh: '小数' } },
  flag: { type: 'Boolean', label: { en: 'Yes or no', zh: '是或否' } },
  choice: { label: { en: 'Choice', zh: '选项' } },
  time: { type: 'DateTime', label: { en: 'Date and time', zh: '日期和时间' } },
  picture: { type: 'String', widget: 'image', label: { en: 'Picture', zh: '图片' } },
  reward: { type: 'Reward', label: { en: 'Reward', zh: '奖励' } },
  group: { label: { en: 'Group of fields', zh: '字段组' } },
  code: { type: 'ID', label: { en: 'Code', zh: '代码' } },
  json: { type: 'JSON', label: { en: 'JSON', zh: 'JSON' } },
};

export type PlainKind = keyof typeof specs;
export const KINDS: Record<PlainKind, KindSpec> = specs;

/** A reference names its table, and `other` a type that is declared elsewhere. */
export type FieldKind = { kind: PlainKind; of?: undefined } | { kind: 'reference' | 'other'; of: string };

export function kindOf(design: Design, field: FieldDefinitionNode): FieldKind {
  const { typeName } = shapeOf(field);
  const { to } = argumentsOf(field, 'reference');
  if (to) return { kind: 'reference', of: asText(to) };
  const own = definitionNamed(design, typeName);
  if (own) return { kind: own.kind === Kind.ENUM_TYPE_DEFINITION ? 'choice' : 'group' };
  const widget = argumentsOf(field, 'widget').name;
  const ofType = (Object.keys(KINDS) as PlainKind[]).filter((kind) => KINDS[kind].type === typeName);
  const kind = ofType.find((each) => KINDS[each].widget === widget) ?? ofType[0];
  return kind ? { kind } : { kind: 'other', of: typeName };
}

type Named = FieldKind['kind'];
const among = (kinds: Named[]) => (kind: Named) => kinds.includes(kind);

export const isNumber = among(['whole', 'large', 'decimal']);
export const isText = among(['text', 'longText', 'code']);
export const isTranslated = among(['translated', 'longTranslated']);
/** One value, which can be unique, order a table or be part of its key. */
export const isPlain = (kind: Named): boolean =>
  !isTranslated(kind) && !among(['reward', 'group', 'json', 'other'])(kind);
