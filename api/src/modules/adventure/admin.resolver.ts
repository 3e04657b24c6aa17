import { Ctx, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../graphql/arguments';
import type { Context } from '../../graphql/context';
import { Requires } from '../../graphql/directives/decorators';
import { findAdventure } from './read-adventure';
import { Adventure } from './types';

@Resolver()
export class AdventureProgressResolver {
  @Query(() => Adventure, { nullable: true })
  @Requires('players.read')
  adventureProgress(@IdArg('accountId') accountId: string, @Ctx() context: Context) {
    return findAdventure(context, accountId);
  }
}
