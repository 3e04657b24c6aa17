import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { PlayerCharacter } from '../../players/characters';
import { Balance, balancesOf } from './balances';

@Resolver(() => PlayerCharacter)
export class CharacterBalanceResolver {
  @FieldResolver(() => [Balance], {
    description: "The currencies that belong to a character. The account's are in the snapshot.",
  })
  balances(@Root() character: PlayerCharacter, @Ctx() context: Context) {
    return balancesOf(context, character.accountId, character);
  }
}
