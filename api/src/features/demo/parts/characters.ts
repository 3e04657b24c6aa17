import { insertRows, type NewRow } from '../../../core/database';
import type { DemoPart } from '../part';

export const charactersPart: DemoPart = {
  begin({ dice, ledger }) {
    const characters: NewRow<'Character'>[] = [];
    return {
      play(visit) {
        const { player, accountId, release } = visit;
        if (player.character || !dice.chance(0.4)) return;
        const at = visit.pass(30);
        const character = (player.character = visit.character = { id: dice.id(), hasStarterKit: true });
        const option = (plural: string) => (release.model.find(plural) ? dice.pick(release.rows(plural)).id : null);
        const name = player.username.replace('demo-', '').replace('-', ' ');
        characters.push({
          ...{ ...character, accountId, name: name.charAt(0).toUpperCase() + name.slice(1), nameKey: name },
          ...{ classId: option('classes'), genderId: option('genders'), createdAt: at, updatedAt: at },
        });
        ledger.open(visit);
      },
      store: (tx) => insertRows(tx, 'Character', characters),
    };
  },
};
