import { Field, ID, Int } from 'type-graphql';
import { Default, Extends, WarnOnJump } from '../../content';
import { Constraint, Help, Label, Reference } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';
import { GameSettings } from '../../features/shared/settings';

@Extends(GameSettings)
export class PuzzleSettings {
  @Field(() => Boolean)
  @Label('Send puzzle answers to clients', '向客户端下发谜题答案')
  @Help(
    'Clients that grade offline need the answers and the paid hints. When this is off, only the server knows them.',
    '离线判题的客户端需要答案和付费提示。关闭后，只有服务器知道这些内容。',
  )
  @Default(false)
  revealPuzzleAnswers!: boolean;

  @Field(() => ID)
  @Label('Puzzle lives currency', '谜题生命值货币')
  @Reference('Currency')
  @Default('lives')
  livesCurrencyId!: string;

  @Field(() => SafeInt)
  @Label('Lives per paid hint', '每条付费提示消耗的生命')
  @Default(1)
  @Constraint({ min: 0 })
  @WarnOnJump()
  hintCost!: number;

  @Field(() => SafeInt)
  @Label('Lives per cleared level', '每次通关奖励的生命')
  @Default(1)
  @Constraint({ min: 0 })
  @WarnOnJump()
  clearReward!: number;

  @Field(() => Boolean)
  @Label('Reward replays', '重玩也发放奖励')
  @Default(false)
  payReplays!: boolean;

  @Field(() => Int)
  @Label('Seconds between replay rewards', '重玩奖励冷却（秒）')
  @Default(60)
  @Constraint({ min: 0 })
  replayCooldownSeconds!: number;

  @Field(() => Int)
  @Label('Puzzle time limit (seconds)', '谜题时限（秒）')
  @Help('For the client to show. Late answers still count.', '仅供客户端显示，超时后的答案仍然有效。')
  @Default(60)
  @Constraint({ min: 1 })
  puzzleTimeLimitSeconds!: number;
}
