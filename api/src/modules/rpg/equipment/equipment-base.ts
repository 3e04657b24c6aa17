import { Collection, WarnOnJump } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { Help, Widget } from '../../../graphql/directives/decorators';
import { CurrencyAmount } from '../../../features/economy/rewards';
import {
  Attributes,
  AttributesField,
  NamedRow,
  OnlyForClass,
  OnlyForGender,
  Picture,
  PicturedRow,
  Ref,
  RequiredLevel,
  SortOrder,
  Value,
} from '../rules';
import { Placement, repeatedFacings } from './placement';

@Collection({
  plural: 'equipmentSlots',
  label: ['Equipment slot', '装备部位'],
  pluralLabel: ['Slots', '装备部位'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'equipment',
  icon: 'layout-grid',
})
@Help('Where equipment is worn. A character wears one piece in each.', '装备的穿戴部位，每个部位只能穿戴一件。')
export class EquipmentSlot extends NamedRow {
  @Picture(['Icon', '图标'])
  iconUrl!: string | null;

  @SortOrder()
  sortOrder!: number;
}

@Collection({
  plural: 'equipmentBases',
  label: ['Base piece', '基础装备'],
  pluralLabel: ['Base pieces', '基础装备'],
  title: 'name',
  orderBy: 'requiredLevel',
  group: 'equipment',
  icon: 'shield',
})
@Help(
  'Each gives one item for every prefix and suffix. Those variants are listed under Items.',
  '每件基础装备与每个前缀、后缀组合生成一件物品，可在“物品”中查看。',
)
export class EquipmentBase extends PicturedRow {
  @Ref('EquipmentSlot', ['Slot', '部位'])
  slotId!: string;

  @RequiredLevel()
  requiredLevel!: number;

  @OnlyForClass()
  classId!: string | null;

  @OnlyForGender()
  genderId!: string | null;

  @AttributesField(['Before the prefix and the suffix multiply them.', '乘以前缀和后缀倍率之前的数值。'])
  attributes!: Attributes;

  @Value(() => CurrencyAmount, ['Recycles for', '回收所得'], {
    optional: true,
    help: [
      'Multiplied like the attributes. Without it, the piece cannot be recycled.',
      '与属性一样乘以倍率。留空则无法回收。',
    ],
  })
  @WarnOnJump()
  recycleValue!: CurrencyAmount | null;

  @Picture(['Picture when worn', '穿戴图片'])
  pictureUrl!: string | null;

  @Ref('Figure', ['Base figure', '基础人物'], { optional: true })
  figureId!: string | null;

  @Value(() => [Placement], ['Placement', '摆放'], {
    initial: [],
    maxItems: 8,
    help: ['Where the picture sits on the figure in each facing.', '各朝向下图片在人物身上的位置。'],
  })
  @Widget('placement', 'pictureUrl')
  placements!: Placement[];

  static check({ placements }: EquipmentBase): FieldProblem[] {
    return repeatedFacings('placements', placements);
  }
}
