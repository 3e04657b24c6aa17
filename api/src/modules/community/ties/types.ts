import { ArgsType, Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import { DateTime } from '../../../graphql/scalars';
import { CharacterProfile } from '../profile';

export const FriendshipState = { REQUESTED: 'REQUESTED', FRIENDS: 'FRIENDS' } as const;
export type FriendshipState = keyof typeof FriendshipState;
registerEnumType(FriendshipState, { name: 'FriendshipState' });

@ArgsType()
export class ContactArgs extends PageArgs {
  @Field(() => ID, {
    nullable: true,
    description: "The caller's character. It may be left out when the account has only one.",
  })
  characterId?: string | null;
}

@ObjectType({ description: 'An entry in a list of friends, requests, enemies or blocks.' })
export class Contact {
  @Field(() => CharacterProfile)
  character!: CharacterProfile;

  @Field(() => DateTime)
  since!: Date;

  @Field(() => Boolean, { nullable: true, description: 'Null for anyone but a friend.' })
  online!: boolean | null;
}

export const ContactConnection = connectionOf(Contact, 'Contact');
