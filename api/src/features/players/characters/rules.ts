import type { Release } from '../../../content';
import type { Character } from '../../../core/database';
import { invalidField, Refusal, taken } from '../../../core/errors';
import { isBlankName } from '../../../core/look-alikes';
import { say } from '../../../core/messages';
import { countCharacters, fold } from '../../../core/text';
import { GameSettings } from '../../shared/settings';

const MAX_NAME_LENGTH = 32;
const HAS_CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** A name that other players see, and the form in which it is compared. `current` passes although it is blank. */
export function parseName(typed: string, path: string, current?: string): Pick<Character, 'name' | 'nameKey'> {
  const name = typed.trim().normalize('NFC');
  const nameKey = fold(name).replace(INVISIBLE, '').trim();
  if (!nameKey || countCharacters(name) > MAX_NAME_LENGTH || HAS_CONTROL.test(name)) {
    throw invalidField(path, say('characterName', { limit: MAX_NAME_LENGTH }), 'characterName');
  }
  if (name !== current && isBlankName(name)) throw invalidField(path, say('blankName'), 'characterName');
  return { name, nameKey };
}

/** A name that none of the account's other living characters has. */
export function claimName(
  typed: string,
  others: Character[],
  path: string,
  current?: string,
): Pick<Character, 'name' | 'nameKey'> {
  const { name, nameKey } = parseName(typed, path, current);
  if (others.some((other) => other.nameKey === nameKey)) {
    throw taken(path, say('characterNameTaken'));
  }
  return { name, nameKey };
}

export function requireRoom(release: Release, living: Character[]): void {
  const { maxCharacters } = release.settings(GameSettings);
  if (living.length >= maxCharacters) {
    throw new Refusal('NOT_ALLOWED', say('tooManyCharacters', { maxCharacters }));
  }
}
