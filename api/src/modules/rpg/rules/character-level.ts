import { Field, ID } from 'type-graphql';
import { Collection, Unique, WarnOnJump, type Content } from '../../../content';
import { Help } from '../../../graphql/directives/decorators';
import { Attributes, AttributesField } from './attributes';
import { Amount, Whole } from './fields';

@Collection({
  plural: 'characterLevels',
  label: ['Character level', '角色等级'],
  pluralLabel: ['Character levels', '角色等级'],
  title: 'level',
  orderBy: 'level',
  group: 'growth',
  icon: 'trending-up',
})
@Help('The experience curve, and what a character has at each level.', '经验曲线，以及角色在每个等级的基础属性。')
export class CharacterLevel {
  @Field(() => ID)
  id!: string;

  @Whole(['Level', '等级'], { min: 1 })
  @Unique()
  level!: number;

  @Amount(['Experience to the next', '升级所需经验'], {
    min: 1,
    optional: true,
    help: ['Without it, characters rise no further.', '留空则角色无法继续升级。'],
  })
  @WarnOnJump()
  experienceToNext!: number | null;

  @AttributesField(['The total at this level, not the gain.', '该等级的属性总值，而非增量。'])
  attributes!: Attributes;
}

/** A level that has left the content counts as the nearest one below it. */
export function levelRow(content: Content, level: number): CharacterLevel | undefined {
  return content.all(CharacterLevel).findLast((row) => row.level <= level);
}

/** Spends experience on levels. What is left counts towards the next, and is kept at the last one. */
export function levelUp(content: Content, level: number, experience: number): { level: number; experience: number } {
  let needed = levelRow(content, level)?.experienceToNext ?? null;
  const reached = { level, experience };
  for (const next of content.all(CharacterLevel).filter((row) => row.level > level)) {
    if (needed === null || reached.experience < needed) break;
    reached.experience -= needed;
    reached.level = next.level;
    needed = next.experienceToNext;
  }
  return reached;
}
