import type { Content } from '../../../content';
import type { Reactions } from '../../../core/command';
import type { Character } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { CharacterLevel } from './character-level';

const OPTION_TABLES = [
  ['classId', 'classes'],
  ['genderId', 'genders'],
] as const;

/** A game that publishes no levels numbers them as it likes. */
export function requirePublishedLevel(content: Content, character: Character, level?: number | null): void {
  const top = content.all(CharacterLevel).at(-1)?.level ?? Infinity;
  if (typeof level === 'number' && level !== character.level && level > top) {
    throw invalidField('input.level', `must be at most ${top}, the highest published level`);
  }
}

/** A new character gets the first class and gender unless it chooses. A game without maps names them as it likes. */
export const checkChoices: Reactions['characterChoosing'] = ({ release }, { before, asked, options }) => {
  for (const [option, plural] of OPTION_TABLES) {
    const id = asked[option] ?? (before ? null : release.rows(plural)[0]?.id);
    if (typeof id !== 'string' || id === options[option]) continue;
    if (!release.table(plural).has(id)) throw invalidField(`input.${option}`, `must be one of the published ${plural}`);
    options[option] = id;
  }
  if (!before) return;
  requirePublishedLevel(release, before, asked.level);
  const maps = release.table('maps');
  if (typeof asked.mapId === 'string' && asked.mapId !== before.mapId && maps.size > 0 && !maps.has(asked.mapId)) {
    throw invalidField('input.mapId', 'must be one of the published maps');
  }
};
