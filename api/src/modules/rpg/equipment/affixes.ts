import { ObjectType } from 'type-graphql';
import { Collection, WarnOnJump } from '../../../content';
import { Help } from '../../../graphql/directives/decorators';
import { Decimal, NamedRow, SortOrder } from '../rules';

const listed = { title: 'name', orderBy: 'sortOrder', group: 'equipment' } as const;

@ObjectType()
export class Affix extends NamedRow {
  @Decimal(['Multiplier', '倍率'], {
    initial: 1,
    min: 0.01,
    max: 1000,
    help: ["Multiplies the base piece's attributes and what it recycles for.", '作用于基础装备的属性和回收所得。'],
  })
  @WarnOnJump()
  multiplier!: number;

  @SortOrder()
  sortOrder!: number;
}

@Collection({
  ...listed,
  plural: 'equipmentPrefixes',
  label: ['Prefix', '前缀'],
  pluralLabel: ['Prefixes', '前缀'],
  icon: 'arrow-left-to-line',
})
@Help(
  "The word before a piece's name. Every base piece comes with every prefix.",
  '装备名称前的词。每件基础装备都会与每个前缀组合。',
)
export class EquipmentPrefix extends Affix {}

@Collection({
  ...listed,
  plural: 'equipmentSuffixes',
  label: ['Suffix', '后缀'],
  pluralLabel: ['Suffixes', '后缀'],
  icon: 'arrow-right-to-line',
})
@Help(
  "The words after a piece's name. Every base piece comes with every suffix.",
  '装备名称后的词。每件基础装备都会与每个后缀组合。',
)
export class EquipmentSuffix extends Affix {}
