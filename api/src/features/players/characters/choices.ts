import { stillHeld, type Release } from '../../../content';
import { trigger, type Command } from '../../../core/command';
import { Prisma, type Character } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';

type Options = Pick<Character, 'classId' | 'genderId'>;
type Choices = Partial<Options & { level: number | null; mapId: string | null }>;

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** A character is about to be created, or edited by staff. A module may refuse any choice. */
    characterChoosing: { before: Character | null; asked: Choices };
  }
}

/** By name, since a module or the studio may declare these tables, or nobody. */
const OPTION_TABLES = [
  ['classId', 'classes'],
  ['genderId', 'genders'],
] as const;

/** A game that publishes no maps names them as it likes. */
function requirePublishedMap(release: Release, before: Character, mapId?: string | null): void {
  const maps = release.table('maps');
  if (typeof mapId === 'string' && mapId !== before.mapId && maps.size > 0 && !maps.has(mapId)) {
    throw invalidField('input.mapId', say('mustBePublishedMap'));
  }
}

/** The class and gender that the character gets: by default the first. What it has may stay, published or not. */
export async function settleChoices(command: Command, before: Character | null, asked: Choices): Promise<Options> {
  const { release } = command;
  const options = { classId: before?.classId ?? null, genderId: before?.genderId ?? null };
  for (const [option, plural] of OPTION_TABLES) {
    const first = release.model.find(plural) && release.rows(plural)[0]?.id;
    const id = before ? asked[option] : (asked[option] ?? first);
    if (id === undefined || id === options[option]) continue;
    if (id !== null && !release.table(plural).has(id)) {
      throw invalidField(`input.${option}`, say('mustBePublished', { plural }));
    }
    options[option] = id;
  }
  if (before) requirePublishedMap(release, before, asked.mapId);
  await trigger(command, 'characterChoosing', { before, asked });
  return options;
}

export const optionsInUse = OPTION_TABLES.map(([option, plural]) => {
  const column = Prisma.raw(`"${option}"`);
  return stillHeld(plural, {
    text: ['is used by the characters of {players}', '仍有{players}的角色在使用'],
    holders: (ids) => Prisma.sql`
      SELECT ${column} AS "rowId", "accountId" FROM "Character" WHERE ${column} = ANY(${ids}) AND "deletedAt" IS NULL`,
  });
});
