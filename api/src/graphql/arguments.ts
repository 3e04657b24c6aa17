import 'reflect-metadata';
import { Arg, ID, Int } from 'type-graphql';
import { PASSWORD_CONSTRAINT } from '../core/passwords';
import { Constraint, Label, Secret, Widget } from './directives/decorators';

type ParameterDecorator = ReturnType<typeof Arg>;

/** Applies several decorators to one parameter. */
export function stack(...decorators: ParameterDecorator[]): ParameterDecorator {
  return (target, key, index) => {
    for (const decorator of decorators.toReversed()) decorator(target, key, index);
  };
}

export const IdArg = (name = 'id') => Arg(name, () => ID);
export const IntArg = (name: string) => Arg(name, () => Int);
export const TextArg = (name: string) => Arg(name, () => String);

/** Why a member of staff is doing something. It goes into the audit entry. */
export const ReasonArg = () =>
  stack(TextArg('reason'), Label('Reason', '原因'), Constraint({ minLength: 1, maxLength: 1000 }));

/** A password or a token that is only compared. */
export const SecretArg = (name: string) => stack(TextArg(name), Secret(), Widget('password'));

export const OptionalSecretArg = (name: string, description: string) =>
  stack(
    Arg(name, () => String, { nullable: true, description }),
    Secret(),
  );

export const NewPasswordArg = (name: string) => stack(SecretArg(name), Constraint(PASSWORD_CONSTRAINT));

/** How a field or an argument called `timeZone` is declared beside the times of a schedule. */
export const ENTRY_ZONE = {
  nullable: true,
  description: 'The zone that the times were entered in, such as Asia/Shanghai. It only affects how they are shown.',
};
