import type { Content } from '../../../content';
import type { Character } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../messages';
import { CharacterLevel } from './character-level';

/** A game that publishes no levels numbers them as it likes. */
export function requirePublishedLevel(content: Content, character: Character, level?: number | null): void {
  const top = content.all(CharacterLevel).at(-1)?.level ?? Infinity;
  if (typeof level === 'number' && level !== character.level && level > top) {
    throw invalidField('input.level', say('highestLevel', { top }));
  }
}
