import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Default, Extends, WarnOnJump } from '../../content';
import type { FieldProblem } from '../../core/errors';
import { Constraint, Help, Label, Reference } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';
import { GameSettings } from '../../features/shared/settings';
import { say } from './messages';

@ObjectType()
@Label('Adventure level', '冒险等级')
export class AdventureLevel {
  @Field(() => Int)
  @Label('Maximum health', '生命上限')
  @Constraint({ min: 1 })
  maxHealth!: number;

  @Field(() => SafeInt, { nullable: true })
  @Label('Experience to the next level', '升级所需经验')
  @Constraint({ min: 1 })
  experienceToNext!: number | null;
}

@Extends(GameSettings)
export class AdventureSettings {
  @Field(() => ID)
  @Label('Adventure currency', '冒险货币')
  @Reference('Currency')
  @Default('coins')
  adventureCurrencyId!: string;

  @Field(() => Int)
  @Label('Health lost per wrong answer', '答错损失的生命')
  @Default(10)
  @Constraint({ min: 0 })
  wrongAnswerDamage!: number;

  @Field(() => SafeInt)
  @Label('Price of recovering', '恢复的价格')
  @Default(5)
  @Constraint({ min: 0 })
  @WarnOnJump()
  recoverPrice!: number;

  @Field(() => Int)
  @Label('Health recovered', '每次恢复的生命')
  @Default(30)
  @Constraint({ min: 1 })
  recoverHealth!: number;

  @Field(() => [AdventureLevel])
  @Label('Adventure levels', '冒险等级')
  @Help('From level 1 upwards. The last one needs no experience.', '从 1 级开始排列，最高等级无需填写经验。')
  @Default([
    { maxHealth: 10, experienceToNext: 40 },
    { maxHealth: 15, experienceToNext: 60 },
    { maxHealth: 20, experienceToNext: 80 },
    { maxHealth: 25, experienceToNext: 100 },
    { maxHealth: 30 },
  ])
  @Constraint({ minItems: 1 })
  adventureLevels!: AdventureLevel[];

  static check({ adventureLevels }: AdventureSettings): FieldProblem[] {
    const index = adventureLevels.slice(0, -1).findIndex((level) => level.experienceToNext === null);
    const path = `adventureLevels.${index}.experienceToNext`;
    return index < 0 ? [] : [{ path, message: say('requiredBelowLastLevel'), rule: 'required' }];
  }
}
