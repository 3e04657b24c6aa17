import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { DEFAULT_PAGE_SIZE } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { Holder } from '../../players/characters';
import { PostedScore, PostScoreArgs, ScoreStandings, ScoreStandingsArgs } from './game-types';
import { findPeriod } from './periods';
import { planScore, postScore } from './post-score';
import { nameOf, ScoreBoard } from './score-board';
import { positionAround, positionIn, readStandings, tagOf, type Standing } from './standings';

@Resolver()
export class ScoreResolver {
  @Query(() => ScoreStandings, { description: 'Best first. Of equal scores, the one that was reached first.' })
  @Player()
  async scoreStandings(
    @Args(() => ScoreStandingsArgs) { boardId, previous, aroundMe, first, after }: ScoreStandingsArgs,
    @Ctx() { services: { db, clock }, content, release, actor }: Context,
  ): Promise<ScoreStandings> {
    if (aroundMe && after) throw invalidField('aroundMe', say('notWithAfter'));
    const [board, now] = [release.get(ScoreBoard, boardId), clock.now()];
    const { id: periodId, startsAt, endsAt } = await findPeriod(db.client, content.live, board, now, previous ?? false);
    const start = aroundMe
      ? await positionAround(db.client, periodId, actor.id, first ?? DEFAULT_PAGE_SIZE, now)
      : positionIn(after);
    const { nodes, mine, ...rest } = await readStandings(db.client, {
      boards: [board],
      periodId,
      first,
      start,
      accountId: actor.id,
      now,
    });
    const view = ({ rank, name, score, accountId }: Standing) => ({
      ...{ rank, name, score },
      ...{ tag: tagOf(accountId), isMe: accountId === actor.id },
    });
    return { ...rest, startsAt: endsAt && startsAt, endsAt, nodes: nodes.map(view), mine: mine && view(mine) };
  }

  @Mutation(() => PostedScore, { description: 'Only for a board with `clientsMayPost`.' })
  @Player()
  postScore(
    @Args(() => PostScoreArgs) { boardId, score }: PostScoreArgs,
    @Ctx() { run, release, actor }: MutationContext,
  ) {
    return run(
      async (command) => {
        const player = await Holder.own(command);
        const board = command.release.get(ScoreBoard, boardId);
        if (!board.clientsMayPost)
          throw new Refusal('NOT_ALLOWED', say('boardClosedToClients', { name: nameOf(board) }));
        return postScore(player, boardId, score);
      },
      planScore(release, actor.id, boardId),
    );
  }
}
