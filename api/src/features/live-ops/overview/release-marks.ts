import { Field, Int, ObjectType } from 'type-graphql';
import { spokenNote } from '../../../content';
import type { Tx } from '../../../core/database';
import type { Message } from '../../../core/messages';
import { SpokenField } from '../../../graphql/spoken-field';
import { addDays, calendarOf, type Day } from './days';
import type { DayRange } from './range';

@ObjectType({ description: 'A day on which somebody published or rolled back, with its last release.' })
export class ReleaseMark {
  @Field(() => String)
  day!: Day;

  @Field(() => Int)
  version!: number;

  @SpokenField(() => String)
  note!: Message;

  @Field(() => Int, { description: 'How many releases the day had.' })
  count!: number;
}

export async function readReleaseMarks(reader: Tx, { from, to, timeZone }: DayRange): Promise<ReleaseMark[]> {
  const releases = await reader.release.findMany({
    where: {
      kind: { in: ['PUBLISH', 'ROLLBACK'] },
      publishedAt: { gte: new Date(addDays(from, -1)), lt: new Date(addDays(to, 2)) },
    },
    select: { version: true, note: true, publishedAt: true },
    orderBy: { version: 'asc' },
  });
  const dayOf = calendarOf(timeZone);
  const marks = new Map<Day, ReleaseMark>();
  for (const { version, note, publishedAt } of releases) {
    const day = dayOf(publishedAt);
    if (day >= from && day <= to)
      marks.set(day, { day, version, note: spokenNote(note), count: (marks.get(day)?.count ?? 0) + 1 });
  }
  return [...marks.values()];
}
