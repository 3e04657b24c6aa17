import { Field, Int } from 'type-graphql';
import { Default, Extends } from '../../content';
import { Constraint, Help, Label } from '../../graphql/directives/decorators';
import { GameSettings } from '../../features/shared/settings';

const LIMIT = { min: 1, max: 1000 };

@Extends(GameSettings)
export class CommunitySettings {
  @Field(() => Int)
  @Label('Members per guild', '每个公会的成员数')
  @Help('Lowering a limit removes nobody. It only stops additions.', '调低上限不会移除任何人，只会阻止继续增加。')
  @Default(50)
  @Constraint(LIMIT)
  maxGuildMembers!: number;

  @Field(() => Int)
  @Label('Pending applications per guild', '每个公会的待审申请数')
  @Default(100)
  @Constraint(LIMIT)
  maxGuildApplicants!: number;

  @Field(() => Int)
  @Label('Pending applications per character', '每个角色的待审入会申请数')
  @Default(5)
  @Constraint(LIMIT)
  maxGuildApplications!: number;

  @Field(() => Int)
  @Label('Friends per character', '每个角色的好友数')
  @Default(100)
  @Constraint(LIMIT)
  maxFriends!: number;

  @Field(() => Int)
  @Label('Pending friend requests', '待处理的好友请求数')
  @Help('A character may have this many sent, and this many received.', '每个角色发出和收到的请求各不超过此数量。')
  @Default(50)
  @Constraint(LIMIT)
  maxFriendRequests!: number;

  @Field(() => Int)
  @Label('Enemies per character', '每个角色的仇人数')
  @Default(50)
  @Constraint(LIMIT)
  maxEnemies!: number;

  @Field(() => Int)
  @Label('Blocks per character', '每个角色的屏蔽数')
  @Default(200)
  @Constraint(LIMIT)
  maxBlocks!: number;

  @Field(() => Int)
  @Label('Open reports per player', '每个玩家的待处理举报数')
  @Default(10)
  @Constraint(LIMIT)
  maxOpenReports!: number;

  @Field(() => Int)
  @Label('Characters in a report', '举报内容的字数')
  @Default(200)
  @Constraint(LIMIT)
  maxReportLength!: number;
}
