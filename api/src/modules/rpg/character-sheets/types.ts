import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Label } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { Attributes, Ref } from '../rules';

@ObjectType()
export class WornPiece {
  @Ref('EquipmentSlot', ['Slot', '部位'])
  slotId!: string;

  @Ref('Item', ['Item', '物品'])
  itemId!: string;
}

@ObjectType()
export class KnownSkill {
  @Ref('Skill', ['Skill', '技能'])
  skillId!: string;

  @Field(() => Int, { description: 'Counted from 1.' })
  level!: number;
}

@ObjectType()
export class HeldTier {
  @Ref('GrowthLine', ['Growth line', '成长线'])
  lineId!: string;

  @Field(() => Int, { description: 'The highest that has been bought.' })
  tier!: number;
}

/** What is stored. */
@ObjectType()
export class Sheet {
  @Field(() => ID)
  characterId!: string;

  @Field(() => [WornPiece])
  equipment!: WornPiece[];

  @Field(() => [KnownSkill])
  skills!: KnownSkill[];

  @Field(() => [HeldTier])
  tiers!: HeldTier[];

  @Ref('Outfit', ['Outfit', '时装'], { optional: true })
  outfitId!: string | null;

  @Field(() => [ID], { description: 'Those that were bought. A free outfit is worn without being owned.' })
  ownedOutfitIds!: string[];
}

@ObjectType()
export class AttributeSources {
  @Field(() => Attributes)
  level!: Attributes;

  @Field(() => Attributes)
  equipment!: Attributes;

  @Field(() => Attributes)
  growth!: Attributes;
}

@ObjectType({ description: "A character's equipment and growth, with the numbers that follow from them." })
export class CharacterSheet extends Sheet {
  @Field(() => Int, { description: "The character's." })
  revision!: number;

  @Field(() => Int)
  level!: number;

  @Field(() => SafeInt, { description: 'Within the level.' })
  experience!: number;

  @Field(() => SafeInt, { nullable: true, description: 'For the whole level. Null at the last one.' })
  experienceToNext!: number | null;

  @Field(() => Attributes)
  @Label('Attributes', '属性')
  attributes!: Attributes;

  @Field(() => AttributeSources, { description: 'The three parts whose sum is `attributes`.' })
  attributeSources!: AttributeSources;

  @Field(() => SafeInt)
  @Label('Combat power', '战力')
  combatPower!: number;
}
