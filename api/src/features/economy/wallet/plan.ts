import type { Plan } from '../../../core/command';
import type { Read } from '../../../core/database';
import { charactersOf } from '../../players/characters';
import { walletsOf } from './ledger';

/** The plan of a command that pays or charges a player, and perhaps a character that the request names. */
export function withWallets(accountId: string, characterId?: string | null, ...reads: Read[]): Plan {
  const ofCharacter = characterId ? [charactersOf(accountId), walletsOf(accountId, characterId)] : [];
  return { accountId, reads: [walletsOf(accountId), ...ofCharacter, ...reads] };
}
