import { Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, stack, TextArg } from '../../../../graphql/arguments';
import type { Context, MutationContext } from '../../../../graphql/context';
import { Constraint, Help, Label, Requires, Widget } from '../../../../graphql/directives/decorators';
import { PlayersArg } from '../../accounts';
import { TAG_LIMITS, tagPlayers, tagsOf, untagPlayers } from './tags';

const TagArg = () =>
  stack(
    TextArg('tag'),
    Label('Tag', '标签'),
    Help('One word, such as vip. Case does not matter.', '一个词，例如 vip，不区分大小写。'),
    Constraint({ minLength: 1, maxLength: 50 }),
  );

const TaggedArg = () => stack(PlayersArg(TAG_LIMITS.playersAtOnce), Widget('nameLines'));

@Resolver()
export class TagResolver {
  @Query(() => [String])
  @Requires('players.read')
  tagsOfPlayer(@IdArg('accountId') accountId: string, @Ctx() { services }: Context): Promise<string[]> {
    return tagsOf(services.db.client, accountId);
  }

  @Mutation(() => Int, { description: 'Returns how many lacked it. A name that matches nobody stops them all.' })
  @Requires('players.tag')
  @Label('Tag players', '添加玩家标签')
  @Help('Segments that ask for the tag follow at once.', '使用该标签的玩家分群会立即随之变化。')
  tagPlayers(@TagArg() tag: string, @TaggedArg() players: string[], @Ctx() { run }: MutationContext) {
    return run((command) => tagPlayers(command, players, tag));
  }

  @Mutation(() => Int, { description: 'Returns how many had it. A name that matches nobody stops them all.' })
  @Requires('players.tag')
  @Label('Remove a tag', '移除玩家标签')
  @Help('Segments that ask for the tag follow at once.', '使用该标签的玩家分群会立即随之变化。')
  untagPlayers(@TagArg() tag: string, @TaggedArg() players: string[], @Ctx() { run }: MutationContext) {
    return run((command) => untagPlayers(command, players, tag));
  }
}
