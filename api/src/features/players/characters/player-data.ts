import type { PlayerData } from '../../../hooks/feature';
import { parseSave } from './save-history';

export const characterData: PlayerData = {
  async export(reader, accountId) {
    const characters = await reader.character.findMany({
      where: { accountId },
      include: { saves: { orderBy: { revision: 'desc' }, omit: { characterId: true, authorName: true } } },
      omit: { accountId: true, nameKey: true },
    });
    return {
      characters: characters.map(({ saves, ...character }) => ({
        ...character,
        saves: saves.map((save) => ({ ...save, data: parseSave(save) })),
      })),
    };
  },

  /** Names and saves are the player's own text, and may hold anything. */
  erase: ({ tx }, accountId) => tx.character.deleteMany({ where: { accountId } }),
};
