import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { stack, TextArg } from '../../../../graphql/arguments';
import type { Context, MutationContext } from '../../../../graphql/context';
import { Constraint, Label, Player, Secret, Ungated } from '../../../../graphql/directives/decorators';
import { PlayerPayment, toPlayerPayment } from '../api/game-types';
import { redeemApplePurchase } from '../apple/transactions';
import { redeemGooglePurchase } from '../google/purchases';
import { accountTokenOf } from './account-token';

const ProofArg = (name: string, maxLength: number) =>
  stack(TextArg(name), Label('Proof of purchase', '购买凭证'), Secret(), Constraint({ minLength: 1, maxLength }));

const CharacterArg = () =>
  Arg('characterId', () => ID, {
    nullable: true,
    description: 'When the reward needs one that is in doubt, it goes by mail.',
  });

/** The player has paid by now, so maintenance and minimum versions do not stand in the way. */
@Resolver()
export class RedeemResolver {
  @Query(() => String, {
    description:
      'Give it to the store as `appAccountToken` or `obfuscatedAccountId`, to tie a purchase to this account.',
  })
  @Player()
  storeAccountToken(@Ctx() { actor }: Context) {
    return accountTokenOf(actor.id);
  }

  @Mutation(() => PlayerPayment, { description: "Takes StoreKit 2's `jwsRepresentation`. A repeat pays nothing more." })
  @Player()
  @Ungated()
  async redeemApplePurchase(
    @ProofArg('signedTransaction', 20_000) signedTransaction: string,
    @CharacterArg() characterId: string | undefined,
    @Ctx() context: MutationContext,
  ) {
    context.services.rateLimits.countReceipt(context.actor.id, context.caller.address);
    return toPlayerPayment(await redeemApplePurchase(context, signedTransaction, characterId));
  }

  @Mutation(() => PlayerPayment, { description: 'Also acknowledges or consumes it. A repeat pays nothing more.' })
  @Player()
  @Ungated()
  async redeemGooglePurchase(
    @ProofArg('purchaseToken', 2000) purchaseToken: string,
    @CharacterArg() characterId: string | undefined,
    @Ctx() context: MutationContext,
  ) {
    context.services.rateLimits.countReceipt(context.actor.id, context.caller.address);
    return toPlayerPayment(await redeemGooglePurchase(context, purchaseToken, characterId));
  }
}
