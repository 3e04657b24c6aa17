import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import { NewPasswordArg, stack, TextArg } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Label, Requires, Secret, Widget } from '../../../graphql/directives/decorators';
import { changeOwnPassword } from './change-password';
import { beginTotpEnrolment, disableTotp, enableTotp, renewRecoveryCodes } from './two-step';
import { BothFactors, CurrentPassword, TotpEnrolment } from './types';

const NextPasswordArg = () => stack(NewPasswordArg('newPassword'), Label('New password', '新密码'));
const FirstCodeArg = () => stack(TextArg('totp'), Secret(), Widget('oneTimeCode'), Label('Code', '验证码'));

@Resolver()
export class MyAccountResolver {
  @Mutation(() => Boolean, { description: "Ends the caller's other sign-ins and tokens." })
  @Requires('signedIn')
  @Label('Change password', '修改密码')
  changeOwnPassword(
    @Args(() => CurrentPassword) { currentPassword }: CurrentPassword,
    @NextPasswordArg() newPassword: string,
    @Ctx() context: MutationContext,
  ) {
    return changeOwnPassword(context, currentPassword, newPassword);
  }

  @Mutation(() => TotpEnrolment, { description: 'Sign-in stays as it is until `enableTotp`.' })
  @Requires('signedIn')
  @Label('Set up two-step sign-in', '设置两步验证')
  beginTotpEnrolment(@Args(() => CurrentPassword) args: CurrentPassword, @Ctx() context: MutationContext) {
    return beginTotpEnrolment(context, args.currentPassword);
  }

  @Mutation(() => [String], { description: "Returns the recovery codes, and ends the caller's other sign-ins." })
  @Requires('signedIn')
  @Secret()
  @Label('Turn on two-step sign-in', '开启两步验证')
  enableTotp(@FirstCodeArg() totp: string, @Ctx() context: MutationContext) {
    return enableTotp(context, totp);
  }

  @Mutation(() => [String], { description: 'The earlier recovery codes stop working.' })
  @Requires('signedIn')
  @Secret()
  @Label('Replace recovery codes', '更换恢复码')
  renewRecoveryCodes(@Args(() => BothFactors) factors: BothFactors, @Ctx() context: MutationContext) {
    return renewRecoveryCodes(context, factors);
  }

  @Mutation(() => Boolean)
  @Requires('signedIn')
  @Label('Turn off two-step sign-in', '关闭两步验证')
  disableTotp(@Args(() => BothFactors) factors: BothFactors, @Ctx() context: MutationContext) {
    return disableTotp(context, factors);
  }
}
