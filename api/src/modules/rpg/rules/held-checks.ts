import { stillHeld } from '../../../content';
import { Prisma } from '../../../core/database';
import { CharacterClass, Gender } from './character-options';

const COLUMNS = [
  [CharacterClass, Prisma.sql`"classId"`],
  [Gender, Prisma.sql`"genderId"`],
] as const;

export const optionsInUse = COLUMNS.map(([rowClass, column]) =>
  stillHeld(rowClass, {
    text: ['is used by the characters of {players}', '仍有{players}的角色在使用'],
    holders: (ids) => Prisma.sql`
      SELECT ${column} AS "rowId", "accountId" FROM "Character" WHERE ${column} = ANY(${ids}) AND "deletedAt" IS NULL`,
  }),
);
