import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import { ReportCategory } from '../../../core/database';
import { IdArg, stack } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Constraint, Player } from '../../../graphql/directives/decorators';
import { ActingArg, type Acting } from '../acting';
import { fileReport } from './file-report';

function ReportTextArg() {
  return stack(
    Arg('text', () => String, { nullable: true, description: 'Up to the game setting `maxReportLength`.' }),
    Constraint({ maxLength: 1000 }),
  );
}

@Resolver()
export class ReportingResolver {
  @Mutation(() => ID, { description: "Returns the report's id. The other player never learns who filed it." })
  @Player()
  reportCharacter(
    @ActingArg() characterId: Acting,
    @IdArg('otherId') otherId: string,
    @Arg('category', () => ReportCategory) category: ReportCategory,
    @ReportTextArg() text: string | null | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => fileReport(command, characterId, otherId, category, text ?? ''));
  }
}
