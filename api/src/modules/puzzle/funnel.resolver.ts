import { Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../graphql/context';
import { Requires } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';
import { Level } from './level';

@ObjectType()
class LevelFigures {
  @Field(() => ID)
  levelId!: string;

  @Field(() => Int)
  level!: number;

  @Field(() => String)
  answer!: string;

  @Field(() => Int, { description: 'Players who answered or opened a hint.' })
  started!: number;

  @Field(() => Int, { description: 'Players who answered correctly.' })
  cleared!: number;

  @Field(() => Int, { description: 'Players who opened a hint.' })
  hinted!: number;

  @Field(() => SafeInt)
  hints!: bigint;

  @Field(() => SafeInt)
  attempts!: bigint;

  @Field(() => SafeInt)
  wrongAnswers!: bigint;
}

const UNPLAYED = { started: 0, cleared: 0, hinted: 0, hints: 0n, attempts: 0n, wrongAnswers: 0n };

@Resolver()
export class LevelFunnelResolver {
  @Query(() => [LevelFigures], { description: 'The published levels in the order of play, with figures of all time.' })
  @Requires('content.read')
  async levelFunnel(@Ctx() { services, release }: Context): Promise<LevelFigures[]> {
    const counted = new Map((await services.db.client.rollUpLevel.findMany()).map((row) => [row.levelId, row]));
    return release
      .all(Level)
      .map(({ id, level, answer }) => ({ ...(counted.get(id) ?? UNPLAYED), levelId: id, level, answer }));
  }
}
