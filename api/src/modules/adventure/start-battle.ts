import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import { defineWrite, inserts, Prisma } from '../../core/database';
import { Refusal } from '../../core/errors';
import { AdventureSettings } from './adventure-settings';
import { Encounter } from './encounter';
import { questionAt } from './grading';
import { lockAdventure } from './locked-adventure';
import { say } from './messages';
import type { StoredBattle } from './snapshot-part';
import type { BattleView } from './types';
import { toBattleView } from './views';

/** Ended battles are needed only to answer a request that is repeated late. */
const BATTLES_KEPT = 20;

const newBattle = inserts('Battle');

const oldBattlesDropped = defineWrite<string>(
  (accountIds) => Prisma.sql`
    DELETE FROM "Battle" WHERE id = ANY(ARRAY(
      SELECT old.id FROM unnest(${accountIds}::text[]) AS player(id),
        LATERAL (SELECT id FROM "Battle" WHERE "accountId" = player.id ORDER BY sequence DESC OFFSET ${BATTLES_KEPT}) old))`,
);

export async function startBattle(command: Command, encounterId: string): Promise<BattleView> {
  const { write, now, release } = command;
  const { player, adventure, save } = await lockAdventure(command);
  if (adventure.battle) return adventure.battle;

  const encounter = release.get(Encounter, encounterId);
  if (adventure.defeatedEncounterIds.includes(encounterId)) {
    throw new Refusal('NOT_ALLOWED', say('alreadyDefeated', { name: encounter.name }));
  }
  if (adventure.health === 0) throw new Refusal('NOT_ALLOWED', say('needsHealth'));

  // Opens the wallets now, or a late victory would open them with the starting balances of an earlier release.
  await player.balance(release.settings(AdventureSettings).adventureCurrencyId);
  save({});
  const { prompt, options } = questionAt(encounter, 0);
  const battle: StoredBattle = {
    ...{ id: newId(), accountId: player.accountId, encounterId, ...release.provenance, status: 'ACTIVE' },
    ...{ turn: 0, hearts: encounter.hearts, health: adventure.health, reward: 0, prompt, options },
    ...{ lastChoice: null, lastCorrect: false },
  };
  write(newBattle({ ...battle, startedAt: now }));
  write(oldBattlesDropped(player.accountId));
  return toBattleView(battle);
}
