import { Field, ID } from 'type-graphql';
import { Collection, Default, WarnOnJump, NameTranslations, type LocalizedText } from '../../../content';
import { Constraint, declareEnum, Help, Label, Widget } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';

export const CurrencyOwner = { ACCOUNT: 'ACCOUNT', CHARACTER: 'CHARACTER' } as const;
export type CurrencyOwner = keyof typeof CurrencyOwner;
declareEnum('CurrencyOwner', CurrencyOwner, { ACCOUNT: ['Account', '账号'], CHARACTER: ['Character', '角色'] });

@Collection({
  plural: 'currencies',
  label: ['Currency', '货币'],
  pluralLabel: ['Currencies', '货币'],
  title: 'name',
  group: 'economy',
  icon: 'coins',
})
@Help('What players earn and spend.', '玩家赚取和花费的货币。')
export class Currency {
  static defaultRows = [
    { id: 'coins', name: 'Coins', localizedName: { zh: '硬币' }, startingBalance: 0 },
    { id: 'lives', name: 'Lives', localizedName: { zh: '生命' }, startingBalance: 10 },
  ];

  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => String, { nullable: true })
  @Label('Icon', '图标')
  @Widget('image')
  @Constraint({ maxLength: 2000 })
  iconUrl!: string | null;

  @Field(() => CurrencyOwner)
  @Label('Held by', '归属')
  @Help('Cannot change once the currency has been published.', '货币发布后不能再更改。')
  @Default(CurrencyOwner.ACCOUNT)
  owner!: CurrencyOwner;

  @Field(() => SafeInt)
  @Label('Starting balance', '初始余额')
  @Default(0)
  @Constraint({ min: 0 })
  @WarnOnJump()
  startingBalance!: number;

  @NameTranslations()
  localizedName!: LocalizedText | null;
}
