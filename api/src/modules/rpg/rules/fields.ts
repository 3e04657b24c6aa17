import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Default, WarnOnJump } from '../../../content';
import type { Constraint as Limits } from '../../../core/constraints';
import { Constraint, Help, Label, Reference, Widget, type Translated } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';

interface Options extends Limits {
  help?: Translated;
  optional?: boolean;
  /** The default. */
  initial?: unknown;
}

type TypeOf = NonNullable<Parameters<typeof Field>[0]> & (() => object);

export function together(...decorators: (PropertyDecorator | false | undefined)[]): PropertyDecorator {
  return (target, key) => {
    for (const decorator of decorators.toReversed()) if (decorator) decorator(target, key);
  };
}

/** A field with its label, help, default and limits. The module has a few hundred, so each takes one line. */
export function Value(type: TypeOf, label: Translated, options: Options = {}): PropertyDecorator {
  const { help, optional, initial, ...limits } = options;
  return together(
    Field(type, { nullable: optional, description: help?.[0] }),
    Label(...label),
    help && Help(...help),
    initial !== undefined && Default(initial),
    Object.keys(limits).length > 0 && Constraint(limits),
  );
}

export function Whole(label: Translated, options?: Options) {
  return Value(() => Int, label, { min: 0, ...options });
}

export function Amount(label: Translated, options?: Options) {
  return Value(() => SafeInt, label, { min: 0, ...options });
}

export function Decimal(label: Translated, options?: Options) {
  return Value(() => Float, label, { min: 0, ...options });
}

export function Flag(label: Translated, help: Translated, initial = false) {
  return Value(() => Boolean, label, { help, initial });
}

export function Ref(to: string, label: Translated, options?: Options) {
  return together(
    Value(() => ID, label, options),
    Reference(to),
  );
}

export function Refs(to: string, label: Translated, options?: Options) {
  return together(
    Value(() => [ID], label, { initial: [], maxItems: 50, ...options }),
    Reference(to),
  );
}

export function Picture(label: Translated, options?: Options) {
  return together(
    Value(() => String, label, { optional: true, maxLength: 2000, ...options }),
    Widget('image'),
  );
}

export function SortOrder() {
  return Value(() => Int, ['Sort order', '排序'], { initial: 0 });
}

export function RequiredLevel() {
  return Whole(['Required level', '所需等级'], { min: 1, initial: 1 });
}

export function OnlyForClass() {
  const help: Translated = ['Leave it empty for every class.', '留空表示不限职业。'];
  return Ref('CharacterClass', ['Class', '职业'], { optional: true, help });
}

export function OnlyForGender() {
  const help: Translated = ['Leave it empty for every gender.', '留空表示不限性别。'];
  return Ref('Gender', ['Gender', '性别'], { optional: true, help });
}

export function PaidIn() {
  return Ref('Currency', ['Currency', '货币']);
}

export function Price() {
  return together(Amount(['Price', '价格']), WarnOnJump());
}

export function Experience(help?: Translated) {
  return together(Amount(['Experience', '经验'], { initial: 0, help }), WarnOnJump());
}

@ObjectType()
export class NamedRow {
  @Field(() => ID)
  id!: string;

  @Value(() => String, ['Name', '名称'], { maxLength: 60 })
  name!: string;
}

@ObjectType()
export class PicturedRow extends NamedRow {
  @Picture(['Icon', '图标'])
  iconUrl!: string | null;

  @Value(() => String, ['Description', '描述'], { optional: true })
  @Widget('multiline')
  description!: string | null;
}
