import { ownersIn } from '../../../core/command';
import type { Feature } from '../../../hooks/feature';
import { CharacterView } from './admin-types';
import { CharacterResolver } from './admin.resolver';
import { optionsInUse } from './choices';
import { deletedCharacters } from './deletion';
import { PlayerCharacter } from './game-types';
import { ownersOfName } from './find-character';
import { OwnCharacterResolver } from './game.resolver';
import { characterData } from './player-data';
import { saveFieldsOf } from './save-fields.resolver';

export { CharacterConnection } from './admin-types';
export { findOwner, listCharacters, lockLivingCharacter, requireCharacter, requireRevision } from './find-character';
export { Holder } from './holder';
export { advanceCharacter, charactersOf, currentCharacter, pickCharacter } from './living-characters';
export { parseName } from './rules';
export { renameCharacter, writeStaffEdit } from './staff-edit';
export { CharacterView, PlayerCharacter };

export const characters: Feature = {
  playerLinks: { playersOf: ownersIn('Character'), playersCalled: ownersOfName },
  publishChecks: optionsInUse,
  gameResolvers: [OwnCharacterResolver, saveFieldsOf(PlayerCharacter)],
  adminResolvers: [CharacterResolver, saveFieldsOf(CharacterView)],
  playerData: characterData,
  background: [deletedCharacters],
};
