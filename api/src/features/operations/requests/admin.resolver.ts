import { Ctx, Mutation, Resolver } from 'type-graphql';
import { settleRequest } from '../../../core/command';
import { IdArg } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';

@Resolver()
export class RequestResolver {
  @Mutation(() => Boolean, {
    description: 'Whether your request with this `requestId` was carried out. If it was not, it now never will be.',
  })
  @Requires('signedIn')
  @Label('Call off an unanswered request', '取消未获响应的请求')
  settleRequest(@IdArg('lostRequestId') id: string, @Ctx() { run }: MutationContext) {
    return run((command) => settleRequest(command, id));
  }
}
