import { Field, Int, ObjectType } from 'type-graphql';
import type { Tx } from '../../../core/database';
import { addDays, daysBetween, type Day } from './days';
import { dayIn, within, type DayRange } from './range';

@ObjectType()
export class PlayerFigures {
  @Field(() => String)
  day!: Day;

  @Field(() => Int)
  players!: number;

  @Field(() => Int)
  newPlayers!: number;

  @Field(() => Int, { nullable: true, description: 'New players who played the next day. Null until that has ended.' })
  returnedDay1!: number | null;

  @Field(() => Int, { nullable: true, description: 'Likewise, seven days later.' })
  returnedDay7!: number | null;
}

export async function readPlayerFigures(reader: Tx, range: DayRange): Promise<PlayerFigures[]> {
  const rows = await reader.rollUpDay.findMany({ where: { day: within(range) } });
  const counted = new Map(rows.map((row) => [dayIn(row.day), row]));
  return daysBetween(range.from, range.to).map((day) => {
    const { players = 0, newPlayers = 0, returnedDay1 = 0, returnedDay7 = 0 } = counted.get(day) ?? {};
    const hasEnded = (daysLater: number) => addDays(day, daysLater) < range.today;
    return {
      day,
      players,
      newPlayers,
      returnedDay1: hasEnded(1) ? returnedDay1 : null,
      returnedDay7: hasEnded(7) ? returnedDay7 : null,
    };
  });
}
