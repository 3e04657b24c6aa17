import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, MutationContext } from '../../../graphql/context';
import { Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { readTeamPolicy, updateTeamPolicy } from './team-policy';
import { TeamPolicyInput, TeamPolicyView } from './types';

@Resolver()
export class PolicyResolver {
  @Query(() => TeamPolicyView)
  @Requires('policy.manage')
  @Label('Team policy', '团队策略')
  @Help(
    'These rules take effect when you save. They are not part of a release, so a rollback leaves them alone.',
    '这些规则保存后立即生效。它们不属于任何版本，回滚不会影响它们。',
  )
  @Resource({ group: 'team', icon: 'shield-check' })
  teamPolicy(@Ctx() { services }: Context) {
    return readTeamPolicy(services.db.client);
  }

  @Mutation(() => TeamPolicyView)
  @Requires('policy.manage')
  @Label('Change team policy', '修改团队策略')
  @Shows({
    query: 'teamPolicy',
    fields: ['auditRetentionDays', 'erasureDelayDays', 'requireTotp', 'approval', 'timeZone'],
  })
  updateTeamPolicy(@Arg('input', () => TeamPolicyInput) input: TeamPolicyInput, @Ctx() { run }: MutationContext) {
    return run((command) => updateTeamPolicy(command, input));
  }
}
