import * as z from 'zod';
import type { Services } from '../../../core/services';

const PROBLEMS_LISTED = 50;

export const Examination = z.array(
  z.object({ name: z.string(), problemCount: z.number(), problems: z.array(z.string()) }),
);

/** Only reads, so it is safe while the game runs. */
export async function examine({ playerData, db }: Services): Promise<z.infer<typeof Examination>> {
  const results = [];
  for (const check of playerData.flatMap((data) => data.check ?? [])) {
    const problems: string[] = [];
    let problemCount = 0;
    for await (const problem of check.problems(db.client)) {
      if (++problemCount <= PROBLEMS_LISTED) problems.push(problem);
    }
    results.push({ name: check.name, problemCount, problems });
  }
  return results;
}
