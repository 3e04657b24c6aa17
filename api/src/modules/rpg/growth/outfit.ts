import { Collection } from '../../../content';
import { Help } from '../../../graphql/directives/decorators';
import { OnlyForGender, PaidIn, PicturedRow, Price, RequiredLevel } from '../rules';

@Collection({
  plural: 'outfits',
  label: ['Outfit', '时装'],
  pluralLabel: ['Outfits', '时装'],
  title: 'name',
  group: 'growth',
  icon: 'shirt',
})
@Help(
  'They change the look, never the numbers. One with a price of 0 need not be bought.',
  '时装只改变外观，不影响数值。价格为 0 的时装无需购买。',
)
export class Outfit extends PicturedRow {
  @OnlyForGender()
  genderId!: string | null;

  @RequiredLevel()
  requiredLevel!: number;

  @PaidIn()
  currencyId!: string;

  @Price()
  price!: number;
}
