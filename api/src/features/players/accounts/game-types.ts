import { Field, ID, ObjectType } from 'type-graphql';
import type { Account } from '../../../core/database';
import { Secret } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('Account')
export class PlayerAccount {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { nullable: true, description: 'Null until they register or attach one.' })
  username!: string | null;

  @Field(() => String, { description: 'Show it in the game: support finds the player by it.' })
  supportCode!: string;

  @Field(() => String, { nullable: true })
  email!: string | null;

  @Field(() => ID, { nullable: true })
  selectedCharacterId!: string | null;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When the account will be erased. Show it while it is set.' })
  eraseAt!: Date | null;
}

export function toPlayerAccount({
  id,
  username,
  supportCode,
  email,
  selectedCharacterId,
  createdAt,
  eraseAt,
}: Account): PlayerAccount {
  return { id, username, supportCode, email, selectedCharacterId, createdAt, eraseAt };
}

@ObjectType()
export class PlayerSession {
  @Field(() => String, { description: 'Send it as "Authorization: Bearer …".' })
  @Secret()
  token!: string;

  @Field(() => DateTime)
  expiresAt!: Date;

  @Field(() => PlayerAccount)
  account!: PlayerAccount;
}
