import { insertRows, type NewRow } from '../../../core/database';
import { upperFirst } from '../../../core/text';
import type { DemoPart } from '../part';

export const charactersPart: DemoPart = {
  begin({ dice, ledger }) {
    const characters: NewRow<'Character'>[] = [];
    return {
      play(visit) {
        const { player, accountId, release } = visit;
        if (player.character || !dice.chance(0.4)) return;
        const at = visit.pass(30);
        const option = (plural: string) => (release.model.find(plural) ? dice.pick(release.rows(plural)).id : null);
        const nameKey = player.username.replace('demo-', '').replace('-', ' ');
        const character = {
          ...{ id: dice.id(), name: upperFirst(nameKey), hasStarterKit: true },
          ...{ classId: option('classes'), genderId: option('genders') },
        };
        player.character = visit.character = character;
        characters.push({ ...character, accountId, nameKey, createdAt: at, updatedAt: at });
        ledger.open(visit);
      },
      store: (tx) => insertRows(tx, 'Character', characters),
    };
  },
};
