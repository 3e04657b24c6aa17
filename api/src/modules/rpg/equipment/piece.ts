import { Field, ID, ObjectType } from 'type-graphql';
import { Computed, Extends, WarnOnJump, type Content, type DerivedRow } from '../../../content';
import { Item } from '../../../features/economy/bag';
import { CurrencyAmount } from '../../../features/economy/rewards';
import { Attributes, OnlyForClass, OnlyForGender, Ref, roundDown, scaleAttributes, Value, Whole } from '../rules';
import { EquipmentPrefix, EquipmentSuffix, type Affix } from './affixes';
import { EquipmentBase } from './equipment-base';

@ObjectType()
class Variant {
  @Field(() => ID)
  baseId!: string;

  @Field(() => ID, { nullable: true })
  prefixId!: string | null;

  @Field(() => ID, { nullable: true })
  suffixId!: string | null;
}

/** Chinese and Japanese put no space between words. */
const SPACE_IN_CJK = /(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])\0(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/gu;

function variantOf(base: EquipmentBase, prefix?: Affix, suffix?: Affix) {
  const { iconUrl, description, slotId, requiredLevel, classId, genderId, recycleValue } = base;
  const factor = (prefix?.multiplier ?? 1) * (suffix?.multiplier ?? 1);
  const words = [prefix?.name, base.name, suffix?.name].filter(Boolean);
  return {
    ...{ iconUrl, description, slotId, requiredLevel, classId, genderId, maxStack: 1 },
    id: [base.id, prefix?.id, suffix?.id].filter(Boolean).join('.'),
    name: words.join('\0').replace(SPACE_IN_CJK, '').replaceAll('\0', ' '),
    attributes: scaleAttributes(base.attributes, factor),
    recycleValue: recycleValue && {
      currencyId: recycleValue.currencyId,
      amount: Math.max(1, roundDown(recycleValue.amount * factor)),
    },
    variant: { baseId: base.id, prefixId: prefix?.id ?? null, suffixId: suffix?.id ?? null },
  };
}

const orNone = (affixes: readonly Affix[]) => (affixes.length > 0 ? affixes : [undefined]);

/** What makes an item wearable. A variant gets these from its base; a one-off piece has them filled in by hand. */
@Extends(Item)
export class Piece {
  declare id: string;
  declare name: string;

  @Ref('EquipmentSlot', ['Slot', '部位'], {
    optional: true,
    help: ['Makes it a one-off piece of equipment, with no variants.', '填写后即为一件没有变体的独立装备。'],
  })
  slotId!: string | null;

  @Whole(['Required level', '所需等级'], {
    min: 1,
    optional: true,
    help: ['To wear or use it.', '穿戴或使用所需的等级。'],
  })
  requiredLevel!: number | null;

  @Value(() => Attributes, ['Attributes', '属性'], { optional: true })
  attributes!: Attributes | null;

  @OnlyForClass()
  classId!: string | null;

  @OnlyForGender()
  genderId!: string | null;

  @Value(() => CurrencyAmount, ['Recycles for', '回收所得'], { optional: true })
  @WarnOnJump()
  recycleValue!: CurrencyAmount | null;

  @Field(() => Variant, { nullable: true, description: 'What it was derived from, if it is a variant.' })
  @Computed()
  variant?: Variant | null;

  static *derive(content: Content): Iterable<DerivedRow> {
    for (const base of content.all(EquipmentBase)) {
      for (const prefix of orNone(content.all(EquipmentPrefix))) {
        for (const suffix of orNone(content.all(EquipmentSuffix))) {
          yield { row: variantOf(base, prefix, suffix), from: [EquipmentBase, base.id] };
        }
      }
    }
  }
}
