import { print, type FieldDefinitionNode } from 'graphql';
import type { Text } from '../../../../fields';
import { asText } from '../../../../fields/values';
import { labelOf, typeLabelOf } from '../designer/labels';
import { kindOf, KINDS } from '../sdl/kinds';
import {
  argumentsOf,
  fieldsOf,
  findDirective,
  isExtension,
  isTable,
  nameOf,
  namesIn,
  savedAs,
  shapeOf,
  type Annotated,
  type Design,
  type TypeNodeWithFields,
} from '../sdl/read';
import { ALL_LIMITS, DEFAULT, HELP, LABELS, TABLE, type Setting } from '../sdl/settings';

/** One part of a design, with what is said of it before and after. A part that is added or removed has one side. */
export interface DesignChange {
  trail: Text[];
  before?: Text[];
  after?: Text[];
}

const words = (en: string, zh = en): Text => ({ en, zh });
const fact = (label: Text, value: Text): Text => words(`${label.en}: ${value.en}`, `${label.zh}：${value.zh}`);
const listed = (items: Text[]) => words(items.map(({ en }) => en).join(', '), items.map(({ zh }) => zh).join('、'));
const when = (condition: unknown, en: string, zh: string) => (condition ? [words(en, zh)] : []);

const API_NAME = words('Name in the API', 'API 中的名称');
const SERVER_ONLY = ['Server only', '仅服务器'] as const;
const DESCRIBED = [
  'label',
  'help',
  'constraint',
  'default',
  'reference',
  'unique',
  'serverOnly',
  'collection',
  'renamed',
];

function settingFacts(node: Annotated, settings: Setting[]): Text[] {
  return settings.flatMap(({ directive, argument, label }) => {
    const value = argumentsOf(node, directive)[argument];
    return value === undefined ? [] : [fact(label, words(asText(value)))];
  });
}

/** What the designer has no words for is shown as it is written. */
const otherFacts = (node: Annotated, known: string[] = []) =>
  (node.directives ?? [])
    .filter((each) => ![...DESCRIBED, ...known].includes(nameOf(each)))
    .map((each) => words(print(each)));

function fieldFacts(design: Design, field: FieldDefinitionNode, isAlone: boolean): Text[] {
  const { kind, of } = kindOf(design, field);
  const { list, required } = shapeOf(field);
  return [
    of === undefined ? KINDS[kind].label : kind === 'other' ? words(of) : words(`Reference to ${of}`, `引用 ${of}`),
    ...when(list, 'List', '列表'),
    required ? words('Required', '必填') : words('Optional', '可选'),
    ...when(findDirective(field, 'unique'), 'Unique', '唯一'),
    ...when(findDirective(field, 'serverOnly'), ...SERVER_ONLY),
    ...settingFacts(field, [...ALL_LIMITS, DEFAULT, ...(isAlone ? [] : LABELS), ...HELP]),
    ...otherFacts(field, of === undefined && KINDS[kind].widget ? ['widget'] : []),
    isAlone ? words(nameOf(field)) : fact(API_NAME, words(nameOf(field))),
  ];
}

function typeFacts(type: TypeNodeWithFields): Text[] {
  if (isExtension(type)) return otherFacts(type);
  const { plural, key, singleton, serverOnly } = argumentsOf(type, 'collection');
  return [
    ...(isTable(type) ? [fact(API_NAME, words(asText(plural)))] : []),
    fact(words('Type name', '类型名'), words(nameOf(type))),
    ...(key ? [fact(words('Key', '键'), words(namesIn(key).join(' + ')))] : []),
    ...when(singleton, 'One row', '只有一行'),
    ...when(serverOnly, ...SERVER_ONLY),
    ...settingFacts(type, [...Object.values(TABLE), ...LABELS, ...HELP]),
    ...otherFacts(type),
  ];
}

/** Leaves out what both sides say. */
function differ(trail: Text[], before: Text[] = [], after: Text[] = []): DesignChange[] {
  const only = (these: Text[], those: Text[]) =>
    these.filter(({ en, zh }) => !those.some((other) => other.en === en && other.zh === zh));
  const [gone, come] = [only(before, after), only(after, before)];
  if (gone.length + come.length === 0) return [];
  return [{ trail, ...(gone.length > 0 && { before: gone }), ...(come.length > 0 && { after: come }) }];
}

/** By name, or across a rename in either direction, since a rollback takes one back. */
function pair<Node extends Annotated>(
  old: readonly Node[],
  next: readonly Node[],
): [Node | undefined, Node | undefined][] {
  const pairs = next.map((node): [Node | undefined, Node] => {
    const alike = old.filter(({ kind }) => kind === node.kind);
    return [savedAs(node, alike) ?? alike.find((each) => savedAs(each, next) === node), node];
  });
  const removed = old.filter((node) => !pairs.some(([before]) => before === node));
  return [...pairs, ...removed.map((node): [Node, undefined] => [node, undefined])];
}

export function compareDesigns(old: Design, next: Design): DesignChange[] {
  const types = pair(old.types, next.types).flatMap(([before, after]) => {
    const type = after ?? before;
    if (!type) return [];
    const trail = [typeLabelOf(type)];
    const pairs = pair(before ? fieldsOf(before) : [], after ? fieldsOf(after) : []);
    const fields = pairs.flatMap(([was, is]) => {
      const [field, isAlone] = [is ?? was, !was || !is];
      if (!field || (isAlone && isTable(type) && nameOf(field) === 'id')) return [];
      return differ(
        [...trail, labelOf(field)],
        was && fieldFacts(old, was, isAlone),
        is && fieldFacts(next, is, isAlone),
      );
    });
    const kept = pairs.flatMap(([was, is]) => (was && is ? [{ place: was.loc?.start ?? 0, label: labelOf(is) }] : []));
    const orders = [kept.toSorted((a, b) => a.place - b.place), kept].map((order) => [
      listed(order.map(({ label }) => label)),
    ]);
    return [
      ...differ(trail, before && typeFacts(before), after && typeFacts(after)),
      ...fields,
      ...differ([...trail, words('Order of fields', '字段顺序')], ...orders),
    ];
  });
  const enums = pair(old.enums, next.enums).flatMap((sides) => {
    const type = sides[1] ?? sides[0];
    const options = sides.map((side) => side?.values?.map((value) => fact(words(nameOf(value)), labelOf(value))));
    return type ? differ([labelOf(type), words('Options', '选项')], ...options) : [];
  });
  return [...types, ...enums];
}
