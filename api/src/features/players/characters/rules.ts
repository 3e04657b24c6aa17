import type { Content, Release } from '../../../content';
import type { Character } from '../../../core/database';
import { invalidField, Refusal, taken } from '../../../core/errors';
import { countCharacters, countOf, fold } from '../../../core/text';
import { levelsOf } from '../../../modules/rpg/rules';
import { GameSettings } from '../../shared/settings';

const MAX_NAME_LENGTH = 32;
const HAS_CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** A name that other players see, and the form in which it is compared. */
export function parseName(typed: string, path: string): Pick<Character, 'name' | 'nameKey'> {
  const name = typed.trim().normalize('NFC');
  const nameKey = fold(name).replace(INVISIBLE, '').trim();
  if (!nameKey || countCharacters(name) > MAX_NAME_LENGTH || HAS_CONTROL.test(name)) {
    throw invalidField(path, `must be 1 to ${MAX_NAME_LENGTH} characters on one line`, 'characterName');
  }
  return { name, nameKey };
}

/** A name that none of the account's other living characters has. */
export function claimName(typed: string, others: Character[], path: string): Pick<Character, 'name' | 'nameKey'> {
  const { name, nameKey } = parseName(typed, path);
  if (others.some((other) => other.nameKey === nameKey)) {
    throw taken(path, 'Another character of this account has that name.');
  }
  return { name, nameKey };
}

export function requireRoom(release: Release, living: Character[]): void {
  const { maxCharacters } = release.settings(GameSettings);
  if (living.length >= maxCharacters) {
    throw new Refusal('NOT_ALLOWED', `An account may have at most ${countOf(maxCharacters, 'character')}.`);
  }
}

/** The tables belong to the rpg module, so they are looked up by name and may be absent. */
const OPTION_TABLES = { classId: 'classes', genderId: 'genders' };
type Option = keyof typeof OPTION_TABLES;

export function defaultOption(release: Release, option: Option): string | null {
  const plural = OPTION_TABLES[option];
  return (release.model.find(plural) && release.rows(plural)[0]?.id) ?? null;
}

export function requirePublishedOptions(release: Release, chosen: Partial<Record<Option, string | null>>): void {
  for (const option of ['classId', 'genderId'] as const) {
    const id = chosen[option];
    if (typeof id === 'string' && !release.table(OPTION_TABLES[option]).has(id)) {
      throw invalidField(`input.${option}`, `must be one of the published ${OPTION_TABLES[option]}`);
    }
  }
}

/** A game that publishes no levels numbers them as it likes. */
export function requirePublishedLevel(content: Content, character: Character, level?: number | null): void {
  const top = levelsOf(content).at(-1)?.level ?? Infinity;
  if (typeof level === 'number' && level !== character.level && level > top) {
    throw invalidField('input.level', `must be at most ${top}, the highest published level`);
  }
}

/** The same goes for maps. */
export function requirePublishedMap(content: Content, character: Character, mapId?: string | null): void {
  const maps = content.table('maps');
  if (typeof mapId === 'string' && mapId !== character.mapId && maps.size > 0 && !maps.has(mapId)) {
    throw invalidField('input.mapId', 'must be one of the published maps');
  }
}
