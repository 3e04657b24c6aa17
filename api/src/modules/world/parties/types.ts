import { Field, ID, ObjectType } from 'type-graphql';
import { DateTime } from '../../../graphql/scalars';
import { CharacterProfile } from '../../community';

@ObjectType('Party')
export class PartyView {
  @Field(() => ID)
  id!: string;

  @Field(() => ID)
  leaderId!: string;
}

@ObjectType()
class PartyInvitation {
  @Field(() => CharacterProfile)
  from!: CharacterProfile;

  @Field(() => DateTime, { description: 'Nothing is sent when it expires.' })
  expiresAt!: Date;
}

@ObjectType()
export class PartyStatus {
  @Field(() => PartyView, { nullable: true })
  party!: PartyView | null;

  @Field(() => [PartyInvitation], { description: 'The newest 20 that the character may accept.' })
  invitations!: PartyInvitation[];
}
