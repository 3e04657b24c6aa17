import { Collection, Derives, type Content, type DerivedRow } from '../../../content';
import { Help } from '../../../graphql/directives/decorators';
import { Item } from '../../../features/economy/bag';
import { Reward } from '../../../features/economy/rewards';
import { Decimal, Experience, PicturedRow, Ref, RequiredLevel, Value, Whole } from '../rules';

@Collection({
  plural: 'consumables',
  label: ['Consumable', '消耗品'],
  pluralLabel: ['Consumables', '消耗品'],
  title: 'name',
  group: 'equipment',
  icon: 'flask-conical',
})
@Help(
  'Each is also an item with the same id. The server pays the experience and the reward, and the game plays out the rest.',
  '每个消耗品同时也是一件 ID 相同的物品。经验和奖励由服务器发放，其余效果由游戏端执行。',
)
export class Consumable extends PicturedRow {
  @RequiredLevel()
  requiredLevel!: number;

  @Whole(['Restores health', '恢复生命'], { initial: 0 })
  health!: number;

  @Whole(['Restores mana', '恢复法力'], { initial: 0 })
  mana!: number;

  @Experience()
  experience!: number;

  @Ref('StatusEffect', ['Causes', '附加状态'], { optional: true })
  statusId!: string | null;

  @Decimal(['Cooldown (seconds)', '冷却（秒）'], { initial: 0 })
  cooldownSeconds!: number;

  @Whole(['Stack size', '堆叠上限'], { initial: 99, min: 1 })
  maxStack!: number;

  @Value(() => Reward, ['Reward for using it', '使用后获得'], { optional: true })
  reward!: Reward | null;
}

@Derives(Item)
export class ConsumableItems {
  static derive(content: Content): DerivedRow[] {
    return content.all(Consumable).map(({ id, name, iconUrl, description, maxStack, requiredLevel, reward }) => ({
      row: { id, name, iconUrl, description, maxStack, requiredLevel, useReward: reward ?? {} },
      from: [Consumable, id],
    }));
  }
}
