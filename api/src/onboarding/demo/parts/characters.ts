import { insertRows, type NewRow } from '../../../core/database';
import { upperFirst } from '../../../core/text';
import type { DemoPart } from '../../../modules/demo-part';

export const charactersPart: DemoPart = {
  begin({ dice, ledger }) {
    const characters: NewRow<'Character'>[] = [];
    return {
      play(visit) {
        const { player, accountId } = visit;
        if (player.character || !dice.chance(0.4)) return;
        const at = visit.pass(30);
        const nameKey = player.username.replace('demo-', '').replace('-', ' ');
        const character = { id: dice.id(), name: upperFirst(nameKey), hasStarterKit: true };
        player.character = visit.character = character;
        characters.push({ ...character, accountId, nameKey, createdAt: at, updatedAt: at });
        ledger.open(visit);
      },
      store: (tx) => insertRows(tx, 'Character', characters),
    };
  },
};
