import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { readTeamPolicy, updateTeamPolicy } from './team-policy';
import { TeamPolicyInput, TeamPolicyView } from './types';

@Resolver()
export class PolicyResolver {
  @Query(() => TeamPolicyView)
  @Requires('policy.manage')
  teamPolicy(@Ctx() { services }: Context) {
    return readTeamPolicy(services.db.client);
  }

  @Mutation(() => TeamPolicyView)
  @Requires('policy.manage')
  @Label('Change team policy', '修改团队策略')
  updateTeamPolicy(@Arg('input', () => TeamPolicyInput) input: TeamPolicyInput, @Ctx() { run }: MutationContext) {
    return run((command) => updateTeamPolicy(command, input));
  }
}
