import { Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { readBoard } from './read-board';
import { RankedCharacterConnection, RankingArgs } from './types';

@Resolver()
export class RankingResolver {
  @Query(() => RankedCharacterConnection)
  @Requires('players.read')
  @Label('Leaderboards', '排行榜')
  @Help('As players see them, by default up to a minute old.', '与玩家所见一致，默认最多延迟一分钟。')
  @Resource({
    group: 'players',
    icon: 'trophy',
    title: 'rank',
    columns: ['rank', 'characterId', 'classId', 'score'],
  })
  async leaderboards(@Args(() => RankingArgs) args: RankingArgs, @Ctx() { services }: Context) {
    const board = args.board ?? 'COMBAT_POWER';
    const { nodes, pageInfo, totalCount } = await readBoard(services, board, args, null);
    const rows = nodes.map(({ rank, characterId, name, classId, score }) => ({
      id: `${board}/${characterId}`,
      board,
      rank,
      characterId,
      name,
      classId,
      score,
    }));
    return { nodes: rows, pageInfo, totalCount, totalCountCapped: false };
  }
}
