import { Ctx, Mutation, Resolver } from 'type-graphql';
import type { MutationContext } from '../../../graphql/context';
import { Player, Ungated } from '../../../graphql/directives/decorators';
import { ConfirmingPasswordArg, PlayerAccount } from '../accounts';
import { cancelOwnErasure, requestErasure } from './own-erasure';

/** Both pass the gate, since the delay runs on during maintenance. */
@Resolver()
export class OwnErasureResolver {
  @Mutation(() => PlayerAccount, { description: "Erases the account at `eraseAt`, after the team policy's delay." })
  @Player()
  @Ungated()
  requestErasure(@ConfirmingPasswordArg() password: string | null | undefined, @Ctx() context: MutationContext) {
    return requestErasure(context, password);
  }

  @Mutation(() => PlayerAccount, { description: 'Only for an erasure that the player asked for.' })
  @Player()
  @Ungated()
  cancelErasure(@Ctx() { run }: MutationContext) {
    return run(cancelOwnErasure);
  }
}
