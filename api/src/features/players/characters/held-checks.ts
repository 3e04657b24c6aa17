import { stillHeld } from '../../../content';
import { Prisma } from '../../../core/database';

/** By the tables' names, since they belong to a module that may be off. */
const COLUMNS = { classes: Prisma.sql`"classId"`, genders: Prisma.sql`"genderId"` };

export const optionsInUse = Object.entries(COLUMNS).map(([plural, column]) =>
  stillHeld(plural, {
    text: ['is used by the characters of {players}', '仍有{players}的角色在使用'],
    holders: (ids) => Prisma.sql`
      SELECT ${column} AS "rowId", "accountId" FROM "Character" WHERE ${column} = ANY(${ids}) AND "deletedAt" IS NULL`,
  }),
);
