import { Collection } from '../../../content';
import { Help } from '../../../graphql/directives/decorators';
import {
  Attributes,
  AttributesField,
  NamedRow,
  PaidIn,
  PicturedRow,
  Price,
  Ref,
  RequiredLevel,
  SortOrder,
  Whole,
} from '../rules';

@Collection({
  plural: 'growthLines',
  label: ['Growth line', '成长线'],
  pluralLabel: ['Growth lines', '成长线'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'growth',
  icon: 'sprout',
})
@Help('Ladders of tiers that a character buys, such as a rank.', '角色逐阶购买的成长体系，例如军衔。')
export class GrowthLine extends PicturedRow {
  @SortOrder()
  sortOrder!: number;
}

@Collection({
  plural: 'growthTiers',
  label: ['Tier', '阶位'],
  pluralLabel: ['Tiers', '阶位'],
  title: 'name',
  orderBy: 'tier',
  key: ['lineId', 'tier'],
  group: 'growth',
  icon: 'layers',
})
@Help('The steps of each growth line. They are bought in order.', '各成长线的阶位，必须按顺序购买。')
export class GrowthTier extends NamedRow {
  @Ref('GrowthLine', ['Growth line', '成长线'])
  lineId!: string;

  @Whole(['Tier', '阶数'], { min: 1 })
  tier!: number;

  @RequiredLevel()
  requiredLevel!: number;

  @PaidIn()
  currencyId!: string;

  @Price()
  price!: number;

  @AttributesField(['Added to those of the tiers below it.', '在较低阶位的属性之上累加。'])
  attributes!: Attributes;
}
