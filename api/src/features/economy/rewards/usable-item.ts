import { Field } from 'type-graphql';
import { Extends } from '../../../content';
import { Help, Label } from '../../../graphql/directives/decorators';
import { Item } from '../bag';
import { Reward } from './reward';

@Extends(Item)
export class UsableItem {
  @Field(() => Reward, { nullable: true })
  @Label('Reward for using it', '使用后获得')
  @Help('Without one, the item cannot be used.', '不填写则该物品无法使用。')
  useReward!: Reward | null;
}
