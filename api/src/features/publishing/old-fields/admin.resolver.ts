import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { ReleaseView, toReleaseView } from '../releases';
import { readOldFields } from './read-old-fields';
import { retireField } from './retire-field';
import { OldField } from './types';

@Resolver()
export class OldFieldResolver {
  @Query(() => [OldField], { description: 'Of one table, by its plural, or else of all.' })
  @Requires('content.read')
  oldFields(@Arg('table', () => String, { nullable: true }) table: string | null, @Ctx() { services }: Context) {
    return readOldFields(services, table);
  }

  @Query(() => OldField, { nullable: true })
  @Requires('content.read')
  async oldField(@IdArg() id: string, @Ctx() { services }: Context) {
    return (await readOldFields(services)).find((field) => field.id === id);
  }

  @Mutation(() => ReleaseView, {
    description: 'Publishes a release in which an old field is no longer answered. It needs `content.publish` too.',
  })
  @Requires('content.declare')
  @Label('Retire', '停用')
  async retireField(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { services, run }: MutationContext) {
    return toReleaseView(services, await run((command) => retireField(command, id)));
  }
}
