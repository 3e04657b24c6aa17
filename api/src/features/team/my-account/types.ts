import { ArgsType, Field, ObjectType } from 'type-graphql';
import { Help, Label, Secret, Widget } from '../../../graphql/directives/decorators';

@ObjectType()
export class TotpEnrolment {
  @Field(() => String, { description: 'In Base32, for typing into an authenticator app.' })
  @Secret()
  secret!: string;

  @Field(() => String, { description: 'The otpauth:// address, for a QR code.' })
  @Secret()
  uri!: string;
}

@ArgsType()
export class CurrentPassword {
  @Field(() => String)
  @Label('Current password', '当前密码')
  @Secret()
  @Widget('currentPassword')
  currentPassword!: string;
}

@ArgsType()
export class BothFactors extends CurrentPassword {
  @Field(() => String)
  @Label('Code', '验证码')
  @Help('From your authenticator app, or a recovery code.', '身份验证器中的验证码，或一个恢复码。')
  @Secret()
  @Widget('oneTimeCode')
  totp!: string;
}
