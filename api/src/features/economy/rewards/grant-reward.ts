import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import type { Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Constraint, Label, Widget } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { LockedPlayer } from '../player';
import { announceChange, GrantArgs, requireBalancesAsShown, requireWithinCeiling, writeNote } from '../wallet';
import { amountsIn, isEmptyReward, Reward, RewardInput, totalReward } from './reward';

@ArgsType()
export class GrantRewardArgs extends GrantArgs {
  @Field(() => RewardInput, { nullable: true })
  @Label('Reward', '奖励')
  @Widget('reward')
  reward?: RewardInput | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Character experience', '角色经验')
  @Constraint({ min: 1 })
  experience?: number | null;
}

@ObjectType()
export class Grant {
  @Field(() => ID)
  id!: string;

  @Field(() => ID, { nullable: true, description: 'The character that received it, if it needed one.' })
  characterId!: string | null;

  @Field(() => Reward)
  reward!: Reward;

  @Field(() => SafeInt)
  experience!: number;
}

export async function grantReward(command: Command, args: GrantRewardArgs): Promise<Grant> {
  const reward = totalReward(args.reward ?? {});
  const experience = args.experience ?? 0;
  if (isEmptyReward(reward) && experience === 0) {
    throw invalidField('reward', say('emptyGrant'), 'emptyReward');
  }
  requireWithinCeiling(command.actor, [...amountsIn(reward), experience]);

  const player = await LockedPlayer.target(command, args.accountId, args.characterId);
  await requireBalancesAsShown(player);
  const id = writeNote(command, args.accountId, args.reason);
  const { currencies, items } = reward;
  await player.reward({ currencies, items, experience }, { cause: 'GRANT', noteId: id, recordId: id });
  announceChange(command, args.accountId);
  return { id, characterId: player.characterId, reward, experience };
}
