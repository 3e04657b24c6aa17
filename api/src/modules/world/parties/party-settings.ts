import { Field, ID } from 'type-graphql';
import { Collection } from '../../../content';
import { Whole } from '../../rpg';

@Collection({
  plural: 'partySettings',
  label: ['Party settings', '组队设置'],
  pluralLabel: ['Party settings', '组队设置'],
  singleton: true,
  group: 'world',
  icon: 'users',
})
export class PartySettings {
  @Field(() => ID)
  id!: string;

  @Whole(['Members per party', '每个队伍的人数'], {
    ...{ initial: 4, min: 2, max: 40 },
    help: ['Lowering it removes nobody. It only stops additions.', '调低上限不会移除任何人，只会阻止继续加入。'],
  })
  maxMembers!: number;

  @Whole(['An invitation lasts (seconds)', '邀请有效时间（秒）'], { initial: 30, min: 1, max: 3600 })
  invitationSeconds!: number;

  @Whole(['Pending invitations per party', '每个队伍的待回应邀请数'], { initial: 10, min: 1, max: 40 })
  maxInvitations!: number;
}
