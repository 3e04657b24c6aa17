import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../graphql/context';
import { Requires } from '../../graphql/directives/decorators';

@Resolver()
export class DemoResolver {
  @Query(() => Boolean, { description: 'Some of the players were simulated by `--demo`.' })
  @Requires('signedIn')
  async hasDemoData(@Ctx() { services }: Context) {
    const found = await services.db.client.sql<unknown[]>`
      SELECT 1 FROM "Account" WHERE demo AND "erasedAt" IS NULL LIMIT 1`;
    return found.length > 0;
  }
}
