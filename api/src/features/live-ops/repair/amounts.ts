import { Field, Float, ID, ObjectType } from 'type-graphql';
import { declareEnum } from '../../../graphql/directives/decorators';

const AmountKind = { CURRENCY: 'CURRENCY', ITEM: 'ITEM' } as const;
declareEnum('AmountKind', AmountKind, { CURRENCY: ['Currency', '货币'], ITEM: ['Item', '物品'] });

@ObjectType('RepairAmount')
export class AmountView {
  @Field(() => AmountKind)
  kind!: keyof typeof AmountKind;

  @Field(() => ID)
  id!: string;

  @Field(() => Float, { description: 'A whole number. A total over many players may exceed SafeInt.' })
  amount!: number;
}

export type Amount = Pick<AmountView, 'kind' | 'id' | 'amount'>;

/** What a repair does, to one player or to all. */
export type Effect = Record<'taken' | 'given' | 'shortfall', Amount[]>;

export const coinsOf = (id: string, amount: number): Amount => ({ kind: 'CURRENCY', id, amount });

/** One line for each currency and item, currencies first, and none of zero. */
export function sumAmounts(amounts: Amount[]): Amount[] {
  const sums = new Map<string, Amount>();
  for (const { kind, id, amount } of amounts) {
    const key = `${kind}/${id}`;
    sums.set(key, { kind, id, amount: amount + (sums.get(key)?.amount ?? 0) });
  }
  return [...sums].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, sum]) => (sum.amount === 0 ? [] : [sum]));
}

export function sumEffects(effects: Effect[]): Effect {
  const total = (part: keyof Effect) => sumAmounts(effects.flatMap((effect) => effect[part]));
  return { taken: total('taken'), given: total('given'), shortfall: total('shortfall') };
}

/** From the JSON columns of a repair or a result. */
export const storedEffect = ({ taken, given, shortfall }: Record<keyof Effect, unknown>) =>
  ({ taken, given, shortfall }) as Effect;
