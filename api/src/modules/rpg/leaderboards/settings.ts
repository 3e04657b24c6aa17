import { Extends } from '../../../content';
import { Whole } from '../rules';
import { GameSettings } from '../../../features/shared/settings';

@Extends(GameSettings)
export class LeaderboardSettings {
  @Whole(['Leaderboard age (seconds)', '排行榜延迟（秒）'], {
    initial: 60,
    min: 5,
    max: 86_400,
    help: ['How old the leaderboards may be.', '排行榜数据最多可延迟的时间。'],
  })
  leaderboardMaxAgeSeconds!: number;
}
