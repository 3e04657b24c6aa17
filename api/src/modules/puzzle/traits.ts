import { Prisma } from '../../core/database';
import type { TraitSource } from '../../hooks/trait';

export const puzzleTraits: TraitSource = () => [
  {
    id: 'levelsCleared',
    label: ['Levels cleared', '通关数'],
    kind: 'NUMBER',
    max: 10_000,
    sql: ({ accountId, count }) =>
      count(Prisma.sql`FROM "LevelRecord" WHERE "accountId" = ${accountId} AND completed ORDER BY "levelId"`),
  },
];
