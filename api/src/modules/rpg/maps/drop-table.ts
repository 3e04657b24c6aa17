import { ObjectType } from 'type-graphql';
import { Collection, WarnOnJump } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { Help, Label } from '../../../graphql/directives/decorators';
import { say } from '../messages';
import { Decimal, NamedRow, Ref, Value, Whole } from '../rules';
import { atLeast } from './monster';

@ObjectType()
@Label('Drop', '掉落项')
export class DropEntry {
  @Ref('Item', ['Item', '物品'], { optional: true })
  itemId!: string | null;

  @Ref('Currency', ['Or currency', '或货币'], { optional: true })
  currencyId!: string | null;

  @Whole(['Weight', '权重'], { initial: 1, min: 1 })
  weight!: number;

  @Decimal(['Chance (0 to 1)', '概率（0 到 1）'], { initial: 1, max: 1 })
  chance!: number;

  @Whole(['Least quantity', '最少数量'], { initial: 1, min: 1, max: 10_000_000 })
  minQuantity!: number;

  @Whole(['Most quantity', '最多数量'], { initial: 1, min: 1, max: 10_000_000 })
  maxQuantity!: number;
}

function problemsOf({ itemId, currencyId, minQuantity, maxQuantity }: DropEntry, index: number): FieldProblem[] {
  const path = `entries.${index}`;
  if (!itemId === !currencyId) return [{ path: `${path}.itemId`, message: say('itemOrCurrency') }];
  return maxQuantity < minQuantity ? [atLeast(`${path}.maxQuantity`, minQuantity)] : [];
}

@Collection({
  plural: 'dropTables',
  label: ['Drop table', '掉落表'],
  pluralLabel: ['Drop tables', '掉落表'],
  title: 'name',
  serverOnly: true,
  group: 'world',
  icon: 'dices',
})
@Help('What monsters leave behind. Clients never see these tables.', '怪物的掉落内容。客户端不会收到这些表。')
export class DropTable extends NamedRow {
  @Value(() => [DropEntry], ['Drops', '掉落项'], {
    minItems: 1,
    maxItems: 200,
    help: [
      'A roll picks one by weight, which then drops with its chance.',
      '每次掉落先按权重选出一项，再按其概率决定是否掉落。',
    ],
  })
  @WarnOnJump()
  entries!: DropEntry[];

  static check({ entries }: DropTable): FieldProblem[] {
    return entries.flatMap(problemsOf);
  }
}
