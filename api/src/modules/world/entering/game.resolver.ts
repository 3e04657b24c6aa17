import { Arg, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Player, Secret } from '../../../graphql/directives/decorators';
import { JsonScalar } from '../../../graphql/scalars';
import { WORLD_PATH } from '../host/calls';
import { issueTicket } from './tickets';

@ObjectType({ description: 'For a Colyseus client: `new Client(url).joinOrCreate("map", options)`.' })
export class WorldTicket {
  @Field(() => String)
  url!: string;

  @Field(() => JsonScalar, { description: 'Holds the ticket, which works once and soon expires.' })
  @Secret()
  options!: { ticket: string };
}

@Resolver()
export class TicketResolver {
  @Mutation(() => WorldTicket, {
    description: "For this map, or else the character's current one. A refusal lists what is `missing`.",
  })
  @Player()
  async worldTicket(
    @IdArg('characterId') characterId: string,
    @Arg('mapId', () => ID, { nullable: true }) mapId: string | null | undefined,
    @Ctx() { run, services }: MutationContext,
  ): Promise<WorldTicket> {
    const url = services.publicUrl().replace(/^http/, 'ws') + WORLD_PATH;
    const answer = await run(async (command) => ({
      url,
      options: { ticket: await issueTicket(command, characterId, mapId) },
    }));
    await services.world?.prepare();
    return answer;
  }
}
