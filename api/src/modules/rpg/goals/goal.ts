import { ObjectType } from 'type-graphql';
import type { FieldProblem } from '../../../core/errors';
import { declareEnum, Label } from '../../../graphql/directives/decorators';
import { say } from '../messages';
import { Amount, Ref, Value } from '../rules';

export const GoalKind = {
  KILLS: 'KILLS',
  QUESTS: 'QUESTS',
  LEVEL: 'LEVEL',
  COMBAT_POWER: 'COMBAT_POWER',
  ITEMS: 'ITEMS',
} as const;
export type GoalKind = keyof typeof GoalKind;
declareEnum('GoalKind', GoalKind, {
  KILLS: ['Kill monsters', '击杀怪物'],
  QUESTS: ['Turn in quests', '完成任务'],
  LEVEL: ['Reach a level', '达到等级'],
  COMBAT_POWER: ['Reach a combat power', '达到战力'],
  ITEMS: ['Hold items', '持有物品'],
});

@ObjectType()
@Label('Goal', '目标')
export class Goal {
  @Value(() => GoalKind, ['Kind', '类型'])
  kind!: GoalKind;

  @Amount(['Target', '目标值'], { min: 1, initial: 1 })
  target!: number;

  @Ref('Monster', ['Monster', '怪物'], {
    optional: true,
    help: ['For kills. Empty counts any.', '用于击杀目标，留空表示任意怪物。'],
  })
  monsterId!: string | null;

  @Ref('Item', ['Item', '物品'], { optional: true, help: ['For items held.', '用于持有物品目标。'] })
  itemId!: string | null;
}

export function checkGoal({ kind, monsterId, itemId }: Goal, path: string): FieldProblem[] {
  if (kind === 'ITEMS' && !itemId) return [{ path: `${path}.itemId`, message: say('required'), rule: 'required' }];
  if (kind !== 'ITEMS' && itemId) return [{ path: `${path}.itemId`, message: say('onlyForItems') }];
  return kind !== 'KILLS' && monsterId ? [{ path: `${path}.monsterId`, message: say('onlyForKills') }] : [];
}

/** Names what a goal measures. Counts are stored under it, so objectives can be reordered and targets changed. */
export function subjectOf({ kind, monsterId, itemId }: Pick<Goal, 'kind'> & Partial<Goal>): string {
  return `${kind}:${monsterId ?? itemId ?? ''}`;
}
