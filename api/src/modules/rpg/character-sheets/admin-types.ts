import { InputType } from 'type-graphql';
import { Ref, Value, Whole } from '../rules';

@InputType()
class SlotEdit {
  @Ref('EquipmentSlot', ['Slot', '部位'])
  slotId!: string;

  @Ref('Item', ['Item', '物品'], { optional: true, help: ['Without one, the slot is emptied.', '留空则清空该部位。'] })
  itemId?: string | null;
}

@InputType()
class SkillEdit {
  @Ref('Skill', ['Skill', '技能'])
  skillId!: string;

  @Whole(['Level', '等级'], { help: ['At 0 the skill is forgotten.', '设为 0 则遗忘该技能。'] })
  level!: number;
}

@InputType()
class TierEdit {
  @Ref('GrowthLine', ['Growth line', '成长线'])
  lineId!: string;

  @Whole(['Tier', '阶数'], { help: ['0 for none.', '0 表示没有阶位。'] })
  tier!: number;
}

@InputType()
class OutfitEdit {
  @Ref('Outfit', ['Outfit', '时装'])
  outfitId!: string;

  @Value(() => Boolean, ['Owned', '已拥有'])
  owned!: boolean;
}

const some = { optional: true, maxItems: 200 };

@InputType({ description: 'Names only what changes, so that it does not undo what the player has done meanwhile.' })
export class SheetEditInput {
  @Whole(['Level', '等级'], { min: 1, optional: true })
  level?: number | null;

  @Value(() => [SlotEdit], ['Equipment', '装备'], some)
  equipment?: SlotEdit[] | null;

  @Value(() => [SkillEdit], ['Skills', '技能'], some)
  skills?: SkillEdit[] | null;

  @Value(() => [TierEdit], ['Tiers', '阶位'], some)
  tiers?: TierEdit[] | null;

  @Value(() => [OutfitEdit], ['Outfits', '时装'], some)
  outfits?: OutfitEdit[] | null;

  @Ref('Outfit', ['Worn outfit', '穿戴的时装'], { optional: true, help: ['Null takes it off.', '设为空则脱下。'] })
  outfitId?: string | null;
}
