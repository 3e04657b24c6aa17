import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import { PROVIDER_NAME } from '../../../core/sign-in-settings';
import { Constraint, Secret } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import type { Proof } from './providers/provider';

@ArgsType()
export class ProofArgs implements Proof {
  @Field(() => String, { description: 'One of `identityProviders`.' })
  @Constraint({ pattern: PROVIDER_NAME.source })
  provider!: string;

  @Field(() => String, { description: "The provider's ID token, or the code of `wx.login`." })
  @Secret()
  @Constraint({ minLength: 1, maxLength: 16_000 })
  token!: string;

  @Field(() => String, { nullable: true, description: 'From `createSignInNonce`. Required with an ID token.' })
  @Secret()
  @Constraint({ maxLength: 200 })
  nonceSecret?: string | null;

  @Field(() => String, { nullable: true, description: 'Required for Apple, whose tokens must be revoked on erasure.' })
  @Secret()
  @Constraint({ maxLength: 1000 })
  authorizationCode?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'For Apple on the web or Android: the `redirect_uri` it was given.',
  })
  @Constraint({ maxLength: 2000 })
  redirectUri?: string | null;
}

@ObjectType()
export class SignInNonce {
  @Field(() => String, { description: 'For the provider: the SHA-256 of `nonceSecret`, in hexadecimal.' })
  nonce!: string;

  @Field(() => String, { description: 'Keep it, and send it back with the ID token.' })
  @Secret()
  nonceSecret!: string;

  @Field(() => DateTime)
  expiresAt!: Date;
}

@ObjectType('Identity')
export class PlayerIdentity {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  provider!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime)
  lastUsedAt!: Date;
}
